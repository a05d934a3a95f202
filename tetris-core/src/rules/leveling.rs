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
    /// From start level `s`, a level at `min(10 s + 10, max(100, 10 s - 50))` lines, and then for
    /// every 10.
    Nes,
}

impl Leveling {
    #[inline]
    pub(super) fn level(self, start: u32, lines: u32, score: u64) -> u32 {
        start.saturating_add(match self {
            Self::Off => 0,
            Self::Lines(step) => lines / step,
            Self::Points(step) => (score / u64::from(step)).try_into().unwrap_or(u32::MAX),
            Self::Nes => {
                let first = start.saturating_add(1).min(start.saturating_sub(5).max(10));
                (lines / 10 + 1).saturating_sub(first)
            }
        })
    }

    pub(super) fn check(self) -> Result<(), RulesError> {
        match self {
            Self::Lines(0) | Self::Points(0) => Err(RulesError::Leveling),
            _ => Ok(()),
        }
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::Off => sum.add(0_u8),
            Self::Lines(step) => sum.add(1_u8).add(step),
            Self::Points(step) => sum.add(2_u8).add(step),
            Self::Nes => sum.add(3_u8),
        };
    }
}

crate::wire::whole_or_off!(Leveling = Leveling::Off);
