//! What a bot has decided.

use alloc::vec::Vec;

use super::score::{PROVEN, WIN, win_permille};
use crate::board::Point;
use crate::game::Action;

/// What a [`Bot`](super::Bot) would do now, and the moves that it foresees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub(super) action: Action,
    pub(super) score: i32,
    pub(super) depth: u32,
    pub(super) line: Vec<Point>,
}

impl Plan {
    /// A legal action for the seat to act. Where an opening gives that seat several stones or
    /// offers in a row, each takes a search of its own.
    pub fn action(&self) -> Action {
        self.action
    }

    /// The stones that are expected next, in order, starting with the action's own if it has one.
    pub fn line(&self) -> &[Point] {
        &self.line
    }

    /// How well the bot likes the line for the seat to act: higher is better, and 0 is even. Its
    /// scale may change between releases.
    pub fn score(&self) -> i32 {
        self.score
    }

    /// The chance that the seat to act wins, from 0 to 1, where a draw counts half. It is 0 or 1
    /// only for a forced result, and holds for strong players on both sides.
    pub fn win_chance(&self) -> f32 {
        win_permille(self.score) as f32 / 1000.0
    }

    /// How many moves deep the search behind the plan went. It follows threats further, and
    /// unlikely moves less far.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The number of moves, of both sides, to a five that the bot sees as forced. The sign of the
    /// [`score`](Self::score) tells whose it is.
    pub fn moves_to_five(&self) -> Option<u32> {
        (self.score.abs() >= PROVEN).then(|| WIN.abs_diff(self.score.abs()))
    }
}
