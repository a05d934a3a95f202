//! What wins.

use super::Rules;
use crate::board::{Board, Color, Point, PointSet};

impl Rules {
    /// Whether a stone of `color` at `point` is part of a winning run.
    ///
    /// The point counts as that colour whatever it holds, so a search can ask before placing the
    /// stone or after. A point off the board never wins.
    #[inline]
    pub fn wins(&self, board: &Board, point: Point, color: Color) -> bool {
        board.five_through(point, color)
    }

    /// Every stone of `color` that is part of a winning run.
    pub fn winning_stones(&self, board: &Board, color: Color) -> PointSet {
        board
            .stones(color)
            .filter(|point| self.wins(board, point, color))
    }
}
