//! The move generator: every place at which a piece can come to rest.

mod generate;
mod plane;
mod search;
mod set;

pub use set::{Move, Moves, MovesIntoIter};

use super::{Rules, Spin};
use crate::board::{Board, Piece};

impl Rules {
    /// Every resting place that `piece` can reach from where it appears, tucks and spins included;
    /// none if it has no room to appear.
    ///
    /// There is no clock: the piece may shift, turn and drop by a row as often as it likes, so
    /// gravity, lock delay and its limit on resets rule nothing out. Whether the rules have a hard
    /// drop makes no difference, and a move that ends the game by lock out is listed too.
    ///
    /// ```
    /// use tetris_core::{Piece, Rules};
    ///
    /// let rules = Rules::basic();
    /// let board = rules.empty_board();
    /// let moves = rules.moves(&board, Piece::T);
    /// assert_eq!(moves.len(), 34);
    /// for next in moves.iter() {
    ///     let mut board = board.clone();
    ///     board.place(next.placement())?;
    ///     board.clear_full_rows();
    ///     assert!(rules.moves(&board, Piece::O).len() >= 9);
    /// }
    /// # Ok::<(), tetris_core::BoardError>(())
    /// ```
    #[inline]
    pub fn moves(&self, board: &Board, piece: Piece) -> Moves {
        self.moves_from(board, Move::new(self.entry(piece), Spin::None))
    }

    /// Like [`moves`](Self::moves), for a piece that is on its way; none if it does not fit.
    ///
    /// A piece that locks without moving keeps the spin of `from`, unless no turn could be a spin
    /// there.
    #[inline]
    pub fn moves_from(&self, board: &Board, from: Move) -> Moves {
        generate::generate(self, board, from)
    }
}
