//! The invariants that a loaded game must keep, whichever version it was stored in.

use alloc::vec::Vec;

use super::error::LoadError;
use crate::game::{
    Active, AfterQueue, Button, Controls, Game, MAX_QUEUE, SetupError, Side, Stage, State, Supply,
    check_allowed,
};
use crate::rules::{BlockOutRule, LockRule, Options, Rules, RulesBuilder, Seat, ShiftRule};
use crate::versus::{Match, Standing};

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
    require(
        "cheese_hole",
        state
            .garbage
            .cheese_hole
            .is_none_or(|hole| hole < rules.width()),
    )?;
    require(
        "checks_passed",
        usize::from(state.checks_passed) <= rules.master_checks().len(),
    )?;
    require(
        "spared",
        state.spared.is_empty() || matches!(state.stage, Stage::Clearing(..)),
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
        supply.memory == supply.memory.for_use_by(rules.randomizer(), rules.pieces()),
    )
}

fn check_piece(active: Active, state: &State, rules: &Rules) -> Result<(), LoadError> {
    let piece = active.placement;
    let may_overlap =
        rules.block_out() == BlockOutRule::AtLock && piece == rules.entry(piece.piece());
    if !may_overlap && !state.board.fits(piece) {
        return Err(LoadError::PieceDoesNotFit);
    }
    let speed = rules.speed(rules.level(state.level_lines(), state.score), state.ticks);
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

pub(super) fn require(field: &str, holds: bool) -> Result<(), LoadError> {
    holds.then_some(()).ok_or_else(|| LoadError::OutOfRange {
        field: field.into(),
    })
}

/// The games share their rules.
pub(super) fn checked_match(
    games: Vec<Game>,
    standings: Vec<Standing>,
) -> Result<Match, LoadError> {
    let players = games.len();
    require("games", players >= 2)?;
    require(
        "standings",
        standings.len() == if players > 2 { players } else { 0 },
    )?;
    let is_seated = |seat: Option<Seat>| seat.is_none_or(|seat| seat.index() < players);
    for standing in &standings {
        require(
            "team",
            standing.team.is_some() == standings[0].team.is_some(),
        )?;
        require("target", is_seated(standing.target))?;
        require("last_attacker", is_seated(standing.last_attacker))?;
    }
    let loaded = Match {
        games: games.into(),
        standings,
    };
    let leading = loaded.leading_game();
    for (seat, game) in loaded.seats().zip(loaded.games()) {
        let has_left = game.is_over() && players > 2;
        require(
            "ticks",
            game.ticks() == leading.ticks() || has_left && game.ticks() < leading.ticks(),
        )?;
        let is_foe =
            |other: Seat| loaded.team(other) != loaded.team(seat) && !loaded.game(other).is_over();
        require("stage", game.is_over() || loaded.seats().any(is_foe))?;
        require(
            "paused",
            game.is_over() || game.state.paused == leading.state.paused,
        )?;
        require(
            "target",
            loaded.target(seat).map(is_foe) == (!game.is_over()).then_some(true),
        )?;
    }
    Ok(loaded)
}

pub(super) fn checked_rules(options: Options) -> Result<Rules, LoadError> {
    RulesBuilder(options).build().map_err(LoadError::Rules)
}
