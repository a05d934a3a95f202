//! Saved games and replays, and the checks on loading one.

mod replay;
mod replay_v1;
mod rules_v1;
mod tiles;
mod v1;
mod wire;

use core::time::Duration;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::BoardError;
use crate::game::{Game, Outcome, SetupError, Status, check_board, check_level};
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
/// kind of file, an unknown or missing field, more than 256 rows, a table, an edit or a list of
/// moves to undo beyond its limit, or more inputs than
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
    Rules(RulesError),
    /// Its rows are not a board.
    #[error(transparent)]
    Board(BoardError),
    /// A [`Setup`](crate::Setup) with its level, its board or a board to undo to would be refused.
    #[error(transparent)]
    Setup(SetupError),
    /// Its board has no group that can be popped, though the rules refill.
    #[error("the board has no move")]
    NoMove,
    /// There must be a clock exactly if the rules have a time limit, and it must be at zero
    /// exactly if the time is up.
    #[error("the time left does not agree with the rules or the status")]
    Clock,
    /// It is paused under rules without a pause.
    #[error("the game is paused, but its rules allow no pause")]
    PauseNotAllowed,
    /// There must be a count of moves left exactly if the rules have a limit of moves.
    #[error("the moves left do not agree with the rules")]
    MovesLeft,
    /// A game in play must have a move, and a level that ended must have none and the status
    /// that the rules give it.
    #[error("the status does not agree with the board, the score or the rules")]
    Status,
    /// Moves to undo need rules with undo, and each must lead back to a position with a move.
    #[error("the moves to undo do not agree with the rules")]
    History,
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
    check_board(game.board(), rules).map_err(LoadError::Setup)?;
    check_level(game.level(), rules).map_err(LoadError::Setup)?;
    check_history(&game)?;
    let time_is_up = game.status() == Status::Over(Outcome::TimeUp);
    if rules.refill() && !game.board().has_group(rules.min_group()) {
        Err(LoadError::NoMove)
    } else if time_left.is_some() != rules.time_limit().is_some()
        || time_is_up != (time_left == Some(Duration::ZERO))
    {
        Err(LoadError::Clock)
    } else if game.status() == Status::Paused && !rules.allow_pause() {
        Err(LoadError::PauseNotAllowed)
    } else if game.moves_left().is_some() != rules.move_limit().is_some() {
        Err(LoadError::MovesLeft)
    } else if !status_fits(&game) {
        Err(LoadError::Status)
    } else {
        Ok(game)
    }
}

fn status_fits(game: &Game) -> bool {
    let (dead_end, target) = (game.dead_end(), game.target());
    match game.status() {
        Status::Playing | Status::Paused => dead_end.is_none(),
        // The host may have taken points away since the target was met.
        Status::LevelFinished => dead_end.is_some() && target.is_some(),
        Status::Over(Outcome::TimeUp | Outcome::Ended { .. }) => true,
        Status::Over(Outcome::TargetMissed) => {
            dead_end.is_some() && target.is_some_and(|target| game.score() < target)
        }
        Status::Over(outcome) => dead_end == Some(outcome) && target.is_none(),
    }
}

fn check_history(game: &Game) -> Result<(), LoadError> {
    let rules = game.rules();
    game.history.iter().try_for_each(|past| {
        check_board(&past.board, rules).map_err(LoadError::Setup)?;
        let fits = rules.allow_undo()
            && past.board.has_group(rules.min_group())
            && past.moves_left.is_some() == rules.move_limit().is_some()
            && past.moves_left != Some(0);
        fits.then_some(()).ok_or(LoadError::History)
    })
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
