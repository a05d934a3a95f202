//! A solver's or a bot's answer.

use alloc::vec::Vec;

use crate::board::{Board, Cell};
use crate::game::Action;
use crate::rules::Rules;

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

    /// Pops the cells that `choose` gives, from the board and the number played, until it has none.
    pub(super) fn play(
        rules: &Rules,
        board: &mut Board,
        choose: impl Fn(&Board, usize) -> Option<Cell>,
    ) -> Self {
        let (mut score, mut line) = (0_u64, Vec::new());
        while let Some(cell) = choose(board, line.len()) {
            let Some(group) = rules.pop(board, cell) else {
                break;
            };
            score = score.saturating_add(rules.points(group.size()));
            line.push(cell);
        }
        Self { score, line }
    }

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
