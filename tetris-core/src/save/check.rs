//! The invariants that a loaded game must keep, whichever version it was stored in.

use crate::board::BoardError;
use crate::game::{Button, Controls, Game, MAX_QUEUE, Side, Stage, State};
use crate::rules::{Rules, RulesError};

/// Why a [`Save`](super::Save) is not a game, or a [`SavedReplay`](super::SavedReplay) not a
/// replay.
///
/// These are all the checks. Loading does not ask whether play could have reached the position,
/// and plays none of a replay. Data that is cut short, misspelt or holds too long a list is refused
/// earlier, by the deserializer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A later release wrote it.
    #[error("the save has version {version}, which is newer than this release can read")]
    #[non_exhaustive]
    NewerVersion {
        /// The version of the save.
        version: u32,
    },
    /// The builder refuses its rules.
    #[error("the saved rules are invalid: {0}")]
    Rules(RulesError),
    /// Its rows of text are not a board.
    #[error("the saved board is invalid: {0}")]
    Board(BoardError),
    /// The board is not the size that the rules give.
    #[error("the saved board is not the size of the field")]
    BoardSize,
    /// A letter names no piece.
    #[error("{found:?} is not a piece")]
    #[non_exhaustive]
    UnknownPiece {
        /// The letter.
        found: char,
    },
    /// The falling piece overlaps the stack or sticks out of the field.
    #[error("the falling piece is inside the stack or outside the field")]
    PieceDoesNotFit,
    /// The score is above its cap, a timer is past its end, the queue is too long, a button
    /// repeats without being held, or the game is paused when it cannot be.
    ///
    /// In a replay: a run has no ticks, the runs add up to more than 2^40, an input comes after the
    /// last tick's time, there are more checksums than places for them, or more steps than
    /// [`Replay::MAX_STEPS`](crate::Replay::MAX_STEPS).
    #[error("`{field}` has a value that the rest of the save rules out")]
    #[non_exhaustive]
    OutOfRange {
        /// The name of the value in the save.
        field: &'static str,
    },
}

pub(super) fn checked_game(rules: Rules, state: State) -> Result<Game, LoadError> {
    let board = &state.board;
    if (board.width(), board.height()) != (rules.width(), rules.total_rows()) {
        return Err(LoadError::BoardSize);
    }
    require("score", state.score <= rules.scoring().max_score())?;
    // A game has taken at least one piece from its queue, and `to_setup` puts one back.
    require("queue", state.supply.queue.remaining().len() < MAX_QUEUE)?;
    require("paused", rules.allow_pause() || !state.paused)?;
    check_controls(state.controls)?;
    match state.stage {
        Stage::Active(active) if !board.fits(active.placement) => Err(LoadError::PieceDoesNotFit),
        Stage::Active(active) => {
            let speed = rules.gravity().speed(rules.level(state.lines, state.score));
            require("fall", active.fall < speed.denominator())
        }
        Stage::Clearing { waited } => require("waited", waited < rules.line_clear_delay()),
        Stage::Entering { waited } => require("waited", waited < rules.entry_delay()),
        Stage::Over(_) => require("paused", !state.paused),
    }?;
    Ok(Game::from_state(rules, state))
}

fn check_controls(controls: Controls) -> Result<(), LoadError> {
    let held = |button| controls.held.holds(button);
    match controls.side {
        Some(Side::Left) => require("side", held(Button::Left)),
        Some(Side::Right) => require("side", held(Button::Right)),
        None => require("shift_charge", controls.shift_charge == 0),
    }?;
    require(
        "soft_drop_charge",
        held(Button::SoftDrop) || controls.soft_drop_charge == 0,
    )
}

pub(super) fn require(field: &'static str, holds: bool) -> Result<(), LoadError> {
    holds.then_some(()).ok_or(LoadError::OutOfRange { field })
}
