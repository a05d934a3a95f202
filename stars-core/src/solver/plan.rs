//! A solver's or a bot's answer.

use alloc::vec::Vec;

use crate::board::Cell;
use crate::game::Action;

/// A way to play on: from a [`Solver`](super::Solver) to the end of the board, and from a
/// [`Bot`](crate::Bot) for one tap.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plan {
    pub(crate) score: u64,
    pub(crate) line: Vec<Cell>,
}

impl Plan {
    pub(super) const EMPTY: Self = Self {
        score: 0,
        line: Vec::new(),
    };

    /// The pop to make now.
    pub fn action(&self) -> Action {
        // A solver hands out no plan without a pop.
        Action::Pop(self.line[0])
    }

    /// The points that the line adds to the game's score, with the end bonus. From a bot it is
    /// no points but a rating of what the tap does for the goals, where a wanted tile counts 10.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The cells to pop, at least one, each as the board then stands.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }
}
