//! What raises the level.

use super::RulesError;
use game_support::Checksum;

/// What raises the level above the start level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Leveling {
    /// Nothing does.
    Off,
    /// A level for every so many lines.
    Lines(u32),
    /// A level for every so many points.
    Points(u32),
    /// The NES cartridge's: a level for every 10 lines, once the count of tens, read as a
    /// hexadecimal number, is above the start level. From level 9 that is at 100 lines, from 18 at
    /// 130, and from 29 at 200.
    Nes,
    /// The first Grand Master's: a level for each line, and for each piece after the first unless
    /// the level ends in 99 or is 998. The highest is 999.
    Tgm,
    /// What a file of format 1 means by `Nes` from a start level above 25.
    #[doc(hidden)]
    NesOfFormat1,
}

/// The highest start level from which `Nes` and `NesOfFormat1` agree.
const LAST_AGREED_START: u32 = 25;
const LAST_TGM_LEVEL: u32 = 999;

impl Leveling {
    #[inline]
    pub(super) fn level(self, start: u32, lines: u32, score: u64) -> u32 {
        let from_tens = |first: u32| (lines / 10 + 1).saturating_sub(first);
        start.saturating_add(match self {
            Self::Off => 0,
            Self::Lines(step) => lines / step,
            Self::Points(step) => (score / u64::from(step)).try_into().unwrap_or(u32::MAX),
            Self::Nes => from_tens(least_decimal_reading(start.saturating_add(1))),
            Self::Tgm => lines.min(LAST_TGM_LEVEL.saturating_sub(start)),
            Self::NesOfFormat1 => from_tens(start.saturating_sub(5).max(10)),
        })
    }

    /// Whether a new piece raises `level`.
    #[inline]
    pub(crate) fn counts_piece_at(self, level: u32) -> bool {
        self == Self::Tgm && level % 100 != 99 && level < LAST_TGM_LEVEL - 1
    }

    pub(super) fn highest_level(self, start: u32) -> u32 {
        self.level(start, u32::MAX, u64::MAX)
    }

    #[cfg(feature = "serde")]
    pub(crate) fn of_format_1(self, start: u32) -> Self {
        match self {
            Self::Nes if start > LAST_AGREED_START => Self::NesOfFormat1,
            other => other,
        }
    }

    pub(super) fn check(self) -> Result<(), RulesError> {
        match self {
            Self::Lines(0) | Self::Points(0) => Err(RulesError::Leveling),
            _ => Ok(()),
        }
    }

    pub(super) fn add_to(self, start: u32, sum: &mut Checksum) {
        match self {
            Self::Off => sum.add(0_u8),
            Self::Lines(step) => sum.add(1_u8).add(step),
            Self::Points(step) => sum.add(2_u8).add(step),
            Self::Nes if start > LAST_AGREED_START => sum.add(5_u8),
            Self::Nes | Self::NesOfFormat1 => sum.add(3_u8),
            Self::Tgm => sum.add(4_u8),
        };
    }
}

/// The least number whose decimal digits, read as hexadecimal ones, make `least` or more.
fn least_decimal_reading(least: u32) -> u32 {
    let mut number = 0;
    for place in (0..=least.ilog2() / 4).rev() {
        match least >> (4 * place) & 0xF {
            digit @ ..=9 => number = 10 * number + digit,
            _ => return (number + 1) * 10_u32.pow(place + 1),
        }
    }
    number
}

crate::wire::whole_or_off!(Leveling = Leveling::Off);
