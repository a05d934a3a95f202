//! How fast pieces fall at each level.

use alloc::vec::Vec;

use super::{Ratio, RulesError};
use game_support::Checksum;

const MAX_GRAVITY_LEVELS: usize = 1024;

/// How fast pieces fall at each level. The count starts when a piece appears, and
/// [`Action::SoftDrop`](crate::Action::SoftDrop) does not restart it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Gravity {
    /// Pieces move only when the player moves them.
    Off,
    /// One row every `max(1, ticks - step * level)` ticks.
    Linear {
        /// The ticks between rows at level 0.
        ticks: u32,
        /// How many ticks each level takes off.
        step: u32,
    },
    /// Rows per tick at levels 0, 1, 2 and so on: 1 to 1,024 entries, of which the last holds for
    /// all higher levels.
    Table(
        #[cfg_attr(
            feature = "serde",
            serde(
                deserialize_with = "crate::wire::bounded::<{ game_support::fields::MAX_ITEMS }, _, _>"
            )
        )]
        Vec<Ratio>,
    ),
}

impl Gravity {
    /// The rows that a piece falls per tick at `level`.
    pub fn speed(&self, level: u32) -> Ratio {
        match self {
            Self::Off => Ratio::ZERO,
            Self::Linear { ticks, step } => {
                Ratio::new(1, ticks.saturating_sub(step.saturating_mul(level)).max(1))
            }
            Self::Table(speeds) => {
                let speed = speeds.get(level as usize).or(speeds.last());
                speed.copied().unwrap_or(Ratio::ZERO)
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        let Self::Table(speeds) = self else {
            return Ok(());
        };
        let valid = (1..=MAX_GRAVITY_LEVELS).contains(&speeds.len())
            && speeds.iter().all(|speed| speed.denominator() > 0);
        valid.then_some(()).ok_or(RulesError::Gravity)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        match self {
            Self::Off => sum.add(0_u8),
            Self::Linear { ticks, step } => sum.add(1_u8).add(*ticks).add(*step),
            Self::Table(speeds) => {
                let parts = |speed: &Ratio| [speed.numerator(), speed.denominator()];
                sum.add(2_u8).add_list(speeds.iter().flat_map(parts))
            }
        };
    }
}

crate::wire::whole_or_off!(Gravity = Gravity::Off);
