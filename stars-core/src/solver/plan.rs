//! A solver's answer.

use alloc::vec::Vec;

use crate::board::Cell;

/// A way to play a board to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    pub(super) score: u64,
    pub(super) line: Vec<Cell>,
}

impl Plan {
    /// The points that the line adds to the game's score, with the end bonus.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The cells to pop, each as the board then stands. Empty if there is no move.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }
}
