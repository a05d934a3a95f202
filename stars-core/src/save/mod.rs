//! Saved games and replays, and the checks on loading one.

mod replay;
mod replay_v1;
mod tiles;
mod v1;
mod wire;

use core::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::BoardError;
use crate::game::setup::check_board;
use crate::game::{Game, Outcome, SetupError, Status};
use crate::rules::RulesError;
pub use replay::SavedReplay;
use v1::GameV1;
use wire::Versioned;

/// A game in its stored form, which every later release can read.
///
/// [`Game`] itself is serialized through this type. Read a `Save` first to get a [`LoadError`]
/// that code can match, as some formats drop the messages of errors. A save holds the seed and so
/// reveals every future deal; [`Game::reseed`] hides them.
///
/// ```
/// use stars_core::{Game, Rules, Save};
///
/// let game = Game::new(Rules::timed(), 7);
/// let bytes = postcard::to_stdvec(&Save::from(&game))?;
/// let save: Save = postcard::from_bytes(&bytes)?;
/// assert_eq!(Game::try_from(save)?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Save(Versioned<GameV1>);

/// Why a save or a replay does not load. The variants are the whole list of what is checked in a
/// save and in a replay's start; whether play could reach the state is not.
///
/// Data of the wrong shape fails earlier, with the format's own error: truncated bytes, another
/// kind of file, an unknown or missing field, more than 256 rows, or more inputs than
/// [`Replay::MAX_STEPS`](crate::Replay::MAX_STEPS).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A later release wrote it.
    #[error("the data has version {version}, which is newer than this release can read")]
    #[non_exhaustive]
    NewerVersion {
        /// The version of its format.
        version: u32,
    },
    /// The builder refuses its rules.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// Its rows are not a board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// Its board is not of its rules' size and kinds, or has an empty cell or a tile in mid-air.
    #[error(transparent)]
    Position(#[from] SetupError),
    /// Its board has no group that can be popped.
    #[error("the board has no move")]
    NoMove,
    /// There must be a clock exactly if the rules have a time limit, and it must be at zero
    /// exactly if the time is up.
    #[error("the time left does not agree with the rules or the status")]
    Clock,
    /// It is paused under rules without a pause.
    #[error("the game is paused, but its rules allow no pause")]
    PauseNotAllowed,
}

impl From<&Game> for Save {
    fn from(game: &Game) -> Self {
        Self(Versioned::V1(GameV1::of(game)))
    }
}

impl TryFrom<Save> for Game {
    type Error = LoadError;

    fn try_from(save: Save) -> Result<Self, LoadError> {
        match save.0 {
            Versioned::V1(body) => checked(body.to_game()?),
            Versioned::Newer(version) => Err(LoadError::NewerVersion { version }),
        }
    }
}

fn checked(game: Game) -> Result<Game, LoadError> {
    let (rules, time_left) = (game.rules(), game.time_left());
    check_board(game.board(), rules)?;
    let time_is_up = game.status() == Status::Over(Outcome::TimeUp);
    if !game.board().has_group(rules.min_group()) {
        Err(LoadError::NoMove)
    } else if time_left.is_some() != rules.time_limit().is_some()
        || time_is_up != (time_left == Some(Duration::ZERO))
    {
        Err(LoadError::Clock)
    } else if game.status() == Status::Paused && !rules.allow_pause() {
        Err(LoadError::PauseNotAllowed)
    } else {
        Ok(game)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Save::from(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Save::deserialize(deserializer)?).map_err(Error::custom)
    }
}
