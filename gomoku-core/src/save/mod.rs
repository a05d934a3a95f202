//! Saved games and replays.

mod replay;
mod v1;
mod values;
mod wire;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{ActionError, BoardError, EditError, Game, RulesError, SetupError};
pub use replay::SavedReplay;
use v1::SaveV1;
use wire::Versioned;

/// A game in its stored form, for any serde format. It holds the options, the start, the history
/// and the board, so undo works after a load.
///
/// Serde on [`Game`] goes through this type. Use it directly to get a [`LoadError`] that code can
/// match, since some formats drop error messages.
///
/// ```
/// use gomoku_core::{Action, Game, Rules, Save};
///
/// let mut game = Game::new(Rules::freestyle());
/// game.apply(Action::Place("h8".parse()?))?;
/// let json = serde_json::to_string(&Save::from(&game))?;
///
/// let save: Save = serde_json::from_str(&json)?;
/// assert_eq!(Game::try_from(save)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Save(Versioned<SaveV1>);

/// Why a save is not a game, or a stored replay not a replay.
///
/// Loading a save, or the start of a replay, checks that
///
/// - the options pass the rules builder;
/// - the start passes [`Game::with_setup`];
/// - each entry of the history is allowed after those before, so no point holds two stones;
/// - the history leads to the saved board.
///
/// So that a stranger's save costs bounded work, its history gets 1,000,000
/// [trial stones](crate::Rules::foul) in all. Beyond those, which only a board built for the
/// purpose uses up, double threes and passes are taken on trust. A last move that may have lost by a
/// foul is always judged.
///
/// The serde format itself refuses what has the wrong shape: truncated input, an unknown field, a
/// file of another kind, a history of more than 131,072 entries, a board of more than 255 rows, or
/// more than [`Replay::MAX_STEPS`](crate::Replay::MAX_STEPS) steps. No length field reserves memory.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// One of its boards cannot be read.
    #[error("a saved board is not valid: {0}")]
    Board(BoardError),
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
}

impl From<&Game> for Save {
    fn from(game: &Game) -> Self {
        Self(Versioned::V1(SaveV1::new(game)))
    }
}

impl TryFrom<Save> for Game {
    type Error = LoadError;

    fn try_from(save: Save) -> Result<Self, LoadError> {
        save.0.known()?.load()
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Save::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Save::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
