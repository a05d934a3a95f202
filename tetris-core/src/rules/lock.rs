//! When a piece that has landed becomes part of the stack.

use super::RulesError;
use game_support::Checksum;

/// When a piece that has landed becomes part of the stack. A hard drop always locks at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum LockRule {
    /// When gravity or a soft drop finds that it cannot fall at all.
    OnBlockedDrop,
    /// After some time on the ground.
    ///
    /// A shift or a turn, on the ground or not, restarts the time and uses up a reset; a slide
    /// within one tick is one shift. A new lowest row restarts the time and restores the resets.
    /// With none left, the piece locks in the first tick that finds it on the ground.
    Delay {
        /// The ticks on the ground: at least 1.
        ticks: u16,
        /// How many resets there are. With 0, shifts and turns have no bearing on the time.
        resets: u8,
    },
}

impl LockRule {
    pub(super) fn check(self) -> Result<(), RulesError> {
        match self {
            Self::Delay { ticks: 0, .. } => Err(RulesError::LockRule),
            _ => Ok(()),
        }
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::OnBlockedDrop => sum.add(0_u8),
            Self::Delay { ticks, resets } => sum.add(1_u8).add(ticks).add(resets),
        };
    }
}

crate::wire::whole_or_off!(LockRule = LockRule::OnBlockedDrop);
