//! What ends a game.

use super::RulesError;
use game_support::Checksum;

/// What ends a game with [`Outcome::GoalReached`](crate::Outcome::GoalReached). All but time are
/// judged after a lock, once its rows are gone and before any garbage rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing does.
    Off,
    /// So many lines, those of the setup included: a marathon or a sprint.
    Lines(u32),
    /// The end of this tick: an ultra.
    Ticks(u64),
    /// So many pieces locked.
    Pieces(u64),
    /// A clear that leaves the field empty.
    EmptyField,
    /// So many rows of garbage cleared: a cheese race.
    GarbageRows(u32),
    /// This level.
    Level(u32),
}

impl Goal {
    pub(super) fn check(self) -> Result<(), RulesError> {
        match self {
            Self::Lines(0)
            | Self::Ticks(0)
            | Self::Pieces(0)
            | Self::GarbageRows(0)
            | Self::Level(0) => Err(RulesError::Goal),
            _ => Ok(()),
        }
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::Off => sum.add(0_u8),
            Self::Lines(lines) => sum.add(1_u8).add(lines),
            Self::Ticks(ticks) => sum.add(2_u8).add(ticks),
            Self::Pieces(pieces) => sum.add(3_u8).add(pieces),
            Self::EmptyField => sum.add(4_u8),
            Self::GarbageRows(rows) => sum.add(5_u8).add(rows),
            Self::Level(level) => sum.add(6_u8).add(level),
        };
    }
}

/// When a new piece that overlaps the stack ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum BlockOutRule {
    /// At once.
    AtSpawn,
    /// When it locks there. Until then it may shift, turn or fall to a place that is free.
    AtLock,
}

crate::wire::whole_or_off!(Goal = Goal::Off);
game_support::whole_settings!(BlockOutRule);
