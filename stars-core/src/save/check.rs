//! The checks on loading a game.

use alloc::string::String;
use core::time::Duration;

use game_support::save::FormatError;
use serde::{Deserialize, Serialize};

use crate::game::{Game, Outcome, SetupError, Status, check_board, check_level, has_tap};
use crate::rules::RulesError;

/// Why a save or a replay does not load. The variants are the whole list of what is checked in a
/// save and in a replay's start; whether play could reach the state is not.
///
/// Data of the wrong shape may fail earlier, with the format's own error: truncated bytes, another
/// kind of file, an unknown field, rows that are no board, or a list beyond its limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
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
    /// It is damaged, or has a field or variant of a later release.
    #[error("the data cannot be read: {reason}")]
    #[non_exhaustive]
    Unreadable {
        /// Which part, and why.
        reason: String,
    },
    /// A [`Setup`](crate::Setup) with its level, its goals, its board or a board to undo to would be refused.
    #[error(transparent)]
    Setup(SetupError),
    /// Its board has no group that can be popped, though the rules deal such a board again.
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

impl From<FormatError> for LoadError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::NewerVersion(version) => Self::NewerVersion { version },
            FormatError::Unreadable(reason) => Self::Unreadable { reason },
        }
    }
}

pub(super) fn checked(game: Game) -> Result<Game, LoadError> {
    let (rules, time_left) = (game.rules(), game.time_left());
    check_board(game.board(), rules).map_err(LoadError::Setup)?;
    check_level(game.level(), rules).map_err(LoadError::Setup)?;
    check_history(&game)?;
    if game.goals_left().len() != rules.goals().len() {
        return Err(LoadError::Setup(SetupError::Goals));
    }
    let time_is_up = game.status() == Status::Over(Outcome::TimeUp);
    if game.deals_again() && rules.goals().is_empty() && !has_tap(game.board(), rules) {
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
            && has_tap(&past.board, rules)
            && past.goals_left.len() == rules.goals().len()
            && (past.goals_left.is_empty() || past.goals_left.iter().any(|&left| left > 0))
            && past.moves_left.is_some() == rules.move_limit().is_some()
            && past.moves_left != Some(0);
        fits.then_some(()).ok_or(LoadError::History)
    })
}
