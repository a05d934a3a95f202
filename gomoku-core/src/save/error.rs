//! Why a file does not load.

use alloc::string::String;

use game_support::save::FormatError;

use crate::game::{ActionError, EditError, SetupError};
use crate::rules::RulesError;

/// Why a save is not a game, or a stored replay not a replay.
///
/// Loading a save, or the start of a replay, checks that
///
/// - the options pass the rules builder;
/// - the start passes [`Game::with_setup`](crate::Game::with_setup);
/// - each entry of the history is allowed after those before, so no point holds two stones;
/// - the history leads to the saved board;
/// - the clocks are those of the rules, and only one that ended the game has run out.
///
/// Every move is judged again. So that a stranger's save costs bounded work, its history gets
/// 25,000,000 [trial stones](crate::Rules::foul) in all, which only a board built for the purpose
/// uses up.
///
/// The serde format itself refuses what has the wrong shape: truncated input, an unknown field, a
/// file of another kind, a history of more than 262,144 entries, rows that are no board, or
/// more than `Replay::MAX_STEPS` steps. No length field reserves memory.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum LoadError {
    /// A later release wrote it.
    #[error("the file has version {version}, which is newer than this release can read")]
    #[non_exhaustive]
    NewerVersion {
        /// The version of its format.
        version: u32,
    },
    /// Its options are not valid.
    #[error("the saved rules are not valid: {0}")]
    Rules(RulesError),
    /// Its start does not fit its rules.
    #[error("the saved start is not valid: {0}")]
    Setup(SetupError),
    /// An action in its history is not allowed.
    #[error("entry {} of the saved history is refused: {cause}", index + 1)]
    #[non_exhaustive]
    Action {
        /// The entry's place in the history, from 0.
        index: usize,
        /// Why it is refused.
        cause: ActionError,
    },
    /// An edit in its history is not allowed.
    #[error("entry {} of the saved history is refused: {cause}", index + 1)]
    #[non_exhaustive]
    Edit {
        /// The entry's place in the history, from 0.
        index: usize,
        /// Why it is refused.
        cause: EditError,
    },
    /// Its history leads to another board than the one that it holds.
    #[error("the saved history does not lead to the saved board")]
    BoardMismatch,
    /// It is damaged, or has a field or variant of a later release.
    #[error("the file cannot be read: {reason}")]
    #[non_exhaustive]
    Unreadable {
        /// Which part.
        reason: String,
    },
    /// Its moves take too long to judge.
    #[error("judging the saved history passes the limit of {limit} trial stones")]
    #[non_exhaustive]
    TooMuchWork {
        /// The trial stones that a save gets.
        limit: u64,
    },
    /// Its clocks do not fit its rules, or one has run out while the game goes on.
    #[error("the saved clocks do not fit the saved game")]
    Clock,
}

impl From<FormatError> for LoadError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::NewerVersion(version) => Self::NewerVersion { version },
            FormatError::Unreadable(reason) => Self::Unreadable { reason },
        }
    }
}
