//! What a bot has decided.

use alloc::vec::Vec;

use super::transposition::{PROVEN, WIN};
use crate::board::Point;
use crate::game::Action;

/// What a [`Bot`](super::Bot) would do now, and the moves that it foresees.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub(super) action: Action,
    pub(super) score: i32,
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

    /// The number of moves, of both sides, to a five that the bot sees as forced. The sign of the
    /// [`score`](Self::score) tells whose it is.
    pub fn moves_to_five(&self) -> Option<u32> {
        (self.score.abs() >= PROVEN).then(|| WIN.abs_diff(self.score.abs()))
    }
}
