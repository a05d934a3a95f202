//! The invariants that a loaded game must keep, whichever version it was stored in.

use crate::board::BoardError;
use crate::game::{
    Active, AfterQueue, Button, Controls, Game, MAX_QUEUE, SetupError, Side, Stage, State, Supply,
    check_allowed,
};
use crate::rules::{BlockOutRule, LockRule, Rules, RulesError, ShiftRule};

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
    /// The board is not the size of the field, or the score, the hold or the handling is not one
    /// that the rules allow.
    #[error("the saved position does not suit its rules: {0}")]
    Setup(SetupError),
    /// A letter names no piece.
    #[error("{symbol:?} is not a piece")]
    #[non_exhaustive]
    UnknownPiece {
        /// The letter.
        symbol: char,
    },
    /// The falling piece sticks out of the field, or overlaps the stack where the rules forbid it.
    #[error("the falling piece is inside the stack or outside the field")]
    PieceDoesNotFit,
    /// A timer is past its end, the queue is too long, a button repeats without being held, or the
    /// game is paused when it cannot be. The pieces drawn ahead do not suit the preview, a hole is
    /// off the board, or the randomizer or the shift rule remembers what it does not use.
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
        return Err(LoadError::Setup(SetupError::wrong_size(board, &rules)));
    }
    let uses_hold = state.held.is_some() || state.hold_used;
    check_allowed(&rules, state.score, uses_hold, state.handling).map_err(LoadError::Setup)?;
    check_supply(&state.supply, &rules)?;
    require(
        "hole",
        state.garbage.hole.is_none_or(|hole| hole < rules.width()),
    )?;
    require("paused", rules.allow_pause() || !state.paused)?;
    check_controls(state.controls, &rules)?;
    match state.stage {
        Stage::Active(active) => check_piece(active, &state, &rules),
        Stage::Clearing(wait, _) | Stage::Entering(wait) => {
            require("waited", wait.waited < wait.length)
        }
        Stage::Over(_) => require("paused", !state.paused),
    }?;
    Ok(Game::from_state(rules, state))
}

fn check_supply(supply: &Supply, rules: &Rules) -> Result<(), LoadError> {
    let (known, ahead) = (supply.known().count(), supply.ahead.iter().count());
    // A game has taken at least one piece from its queue, and `to_setup` puts one back.
    require("queue", known < MAX_QUEUE)?;
    let preview = usize::from(rules.preview());
    require(
        "ahead",
        match supply.after_queue {
            AfterQueue::Continue => ahead <= preview && preview <= known,
            AfterQueue::End => ahead == 0,
        },
    )?;
    require(
        "supply",
        supply.memory == supply.memory.for_use_by(rules.randomizer()),
    )
}

fn check_piece(active: Active, state: &State, rules: &Rules) -> Result<(), LoadError> {
    let piece = active.placement;
    let may_overlap =
        rules.block_out() == BlockOutRule::AtLock && piece == rules.entry(piece.piece());
    if !may_overlap && !state.board.fits(piece) {
        return Err(LoadError::PieceDoesNotFit);
    }
    let speed = rules.gravity().speed(rules.level(state.lines, state.score));
    let (ticks, resets) = match rules.lock_rule() {
        LockRule::OnBlockedDrop => (1, 0),
        LockRule::Delay { ticks, resets } => (ticks, resets),
    };
    require("fall", active.fall < speed.denominator())?;
    require("hang", active.hang <= rules.first_piece_delay())?;
    require("rested", active.rested < ticks)?;
    require("resets", active.resets <= resets)?;
    require("lowest", active.lowest <= piece.corner().y())
}

fn check_controls(controls: Controls, rules: &Rules) -> Result<(), LoadError> {
    let held = |button| controls.held.contains(button);
    let like_nes = rules.shift_rule() == ShiftRule::Nes;
    match controls.side {
        // That rule never reads or clears it, so it would outlast its button.
        Some(_) if like_nes => require("side", false),
        Some(Side::Left) => require("side", held(Button::Left)),
        Some(Side::Right) => require("side", held(Button::Right)),
        None => require("shift_charge", controls.shift_charge == 0 || like_nes),
    }?;
    require(
        "soft_dropping",
        held(Button::SoftDrop) || !controls.soft_dropping,
    )?;
    require(
        "soft_drop_charge",
        controls.soft_dropping || controls.soft_drop_charge == 0,
    )
}

pub(super) fn require(field: &'static str, holds: bool) -> Result<(), LoadError> {
    holds.then_some(()).ok_or(LoadError::OutOfRange { field })
}
