//! A compact record of where a game stands.

use super::seat::Seat;
use crate::board::{Board, Color, PointSet};
use crate::rules::Rules;

/// The stones, the turn and the seats, in a fifth of the space that a [`Board`] takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    /// Black's, then white's.
    pub(super) stones: [PointSet; 2],
    pub(super) to_move: Color,
    pub(super) black_seat: Seat,
}

impl Layout {
    pub(super) fn new(board: &Board, to_move: Color, black_seat: Seat) -> Self {
        let stones = Color::ALL.map(|color| board.stones(color));
        Self {
            stones,
            to_move,
            black_seat,
        }
    }

    /// `rules` must have the size of the board that this was made from.
    pub(super) fn to_board(&self, rules: &Rules) -> Board {
        let mut board = rules.empty_board();
        for (color, stones) in Color::ALL.into_iter().zip(&self.stones) {
            for point in stones {
                board.put(point, Some(color));
            }
        }
        board
    }
}
