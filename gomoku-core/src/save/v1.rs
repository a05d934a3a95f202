//! Format 1, which is only read.

use alloc::vec::Vec;

use game_support::replay::{Parts, Recordable};
use game_support::wire::{List, Word};
use serde::Deserialize;

use super::body::{Body, History, Start};
use super::error::LoadError;
use crate::board::{Board, Color};
use crate::game::{ActionError, Game, Later, StepError};
use crate::replay::{Replay, Step};
use crate::rules::{Foul, FoulSet, Opening, Options, WinRule};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaveV1 {
    rules: RulesV1,
    start: Start,
    history: History,
    board: Board,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesV1 {
    size: u8,
    allow_undo: bool,
    black_win: WinRule,
    white_win: WinRule,
    black_fouls: List<Foul, 3>,
    white_fouls: List<Foul, 3>,
    five_cancels_three: bool,
    foul_loses: bool,
    allow_pass: bool,
    moves_before_pass: u8,
    opening: Opening,
}

impl From<SaveV1> for Body {
    fn from(save: SaveV1) -> Self {
        let rules = save.rules;
        let rules = Options {
            size: rules.size,
            allow_undo: rules.allow_undo,
            black_win: rules.black_win,
            white_win: rules.white_win,
            black_fouls: FoulSet::from_iter(rules.black_fouls.0),
            white_fouls: FoulSet::from_iter(rules.white_fouls.0),
            five_cancels_three: rules.five_cancels_three,
            foul_loses: rules.foul_loses,
            allow_pass: rules.allow_pass,
            moves_before_pass: rules.moves_before_pass,
            opening: rules.opening,
            ..Options::default()
        };
        Self {
            rules,
            start: save.start,
            history: save.history,
            board: save.board,
            state: Later::default(),
        }
    }
}

impl SaveV1 {
    /// Loads the game that `inputs` go on from. Format 1 let an undecided move stand. Only a game
    /// with such a move keeps that rule, so that any other equals one that is played today.
    pub(super) fn load_before(self, inputs: &[(u128, Step)]) -> Result<Game, LoadError> {
        let mut body = Body::from(self);
        match body.load() {
            Ok(game) if may_meet_undecided(&game, inputs) => {}
            Err(LoadError::Action {
                cause: ActionError::Undecided { .. },
                ..
            }) => {}
            loaded => return loaded,
        }
        body.rules.allow_undecided = true;
        body.load()
    }
}

/// Plays no more than the work limit, and takes the rest to hold such a move.
fn may_meet_undecided(start: &Game, inputs: &[(u128, Step)]) -> bool {
    let is_judged = |color| start.rules().forbids(color, Foul::DoubleThree);
    if inputs.is_empty() || !Color::ALL.into_iter().any(is_judged) {
        return false;
    }
    let (mut game, mut work) = (start.clone(), 0);
    for (_, input) in inputs {
        work += Game::work(input);
        if let Err(cause) = game.play_input(input, &mut work) {
            return matches!(cause, StepError::Action(ActionError::Undecided { .. }));
        } else if work > Game::WORK_LIMIT {
            return true;
        }
    }
    false
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReplayV1 {
    start: SaveV1,
    steps: List<StepV1, { Replay::MAX_STEPS }>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct StepV1 {
    step: Step,
    checksum: Word,
}

impl ReplayV1 {
    pub(super) fn into_parts(self) -> Result<Parts<Game>, LoadError> {
        let steps = self.steps.0.into_iter();
        let (inputs, checksums): (Vec<_>, Vec<u64>) = steps
            .map(|stored| ((0, stored.step), stored.checksum.0))
            .unzip();
        let start = self.start.load_before(&inputs)?;
        Ok(Parts {
            format_1_inputs: 0,
            end_checksum: checksums
                .last()
                .copied()
                .unwrap_or_else(|| start.checksum()),
            runs: Vec::new(),
            start,
            inputs,
            checksums,
        })
    }
}
