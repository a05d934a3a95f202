//! Why a stored value does not load.

use alloc::string::String;

use game_support::save::FormatError;

use crate::game::SetupError;
use crate::rules::RulesError;

/// Why a [`Save`](super::Save) is not a game, or a [`SavedReplay`](super::SavedReplay) not a
/// replay.
///
/// These are all the checks. Loading does not ask whether play could have reached the position,
/// and plays none of a replay. A readable format such as JSON refuses data that is cut short,
/// misspelt or holds too long a list earlier, with its line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum LoadError {
    /// A later release wrote it.
    #[error("the save has version {version}, which is newer than this release can read")]
    #[non_exhaustive]
    NewerVersion {
        /// The version of the save.
        version: u32,
    },
    /// It is damaged, or has a field or a step of a later release. So is a replay whose times,
    /// inputs and checksums contradict each other.
    #[error("the save cannot be read: {reason}")]
    #[non_exhaustive]
    Unreadable {
        /// Which part, and why.
        reason: String,
    },
    /// The builder refuses its rules.
    #[error("the saved rules are invalid: {0}")]
    Rules(RulesError),
    /// The board is not the size of the field, or the score, the hold or the handling is not one
    /// that the rules allow.
    #[error("the saved position does not suit its rules: {0}")]
    Setup(SetupError),
    /// The falling piece sticks out of the field, or overlaps the stack where the rules forbid it.
    #[error("the falling piece is inside the stack or outside the field")]
    PieceDoesNotFit,
    /// A timer is past its end, the queue is too long, a button repeats without being held, or the
    /// game is paused when it cannot be. The pieces drawn ahead do not suit the preview, a hole is
    /// off the board, or the randomizer or the shift rule remembers what it does not use. In a match, the
    /// games that go on differ in their ticks or their pause, or have no opponent to aim at.
    #[error("`{field}` has a value that the rest of the save rules out")]
    #[non_exhaustive]
    OutOfRange {
        /// The name of the value in the save.
        field: String,
    },
}

impl From<FormatError> for LoadError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::NewerVersion(version) => Self::NewerVersion { version },
            FormatError::Unreadable(reason) => Self::Unreadable { reason },
        }
    }
}
