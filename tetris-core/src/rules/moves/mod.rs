//! The move generator: every place at which a piece can come to rest.

mod generate;
mod plane;
mod search;
mod set;

pub use set::{Move, Moves, MovesIntoIter};

use arrayvec::ArrayVec;

use super::{BlockOutRule, Rules, Spin};
use crate::board::{Board, Piece, Placement, Turn};

impl Rules {
    /// Every resting place that `piece` can reach from where it appears, tucks and spins included;
    /// none if it has no room to appear, unless [`BlockOutRule::AtLock`] lets it step free.
    ///
    /// There is no clock: the piece may shift, turn and drop by a row as often as it likes, so
    /// gravity, lock delay and its limit on resets rule nothing out. Whether the rules have a hard
    /// drop makes no difference, and a move that ends the game by lock out is listed too.
    ///
    /// ```
    /// use tetris_core::{Piece, Rules};
    ///
    /// let rules = Rules::guideline();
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

    /// Like [`moves`](Self::moves), for a piece that is on its way.
    ///
    /// A piece that does not fit has none, except under [`BlockOutRule::AtLock`], where its first
    /// step may free it.
    ///
    /// A piece that locks without moving keeps the spin of `from`, unless no turn could be a spin
    /// there.
    #[inline]
    pub fn moves_from(&self, board: &Board, from: Move) -> Moves {
        match board.fits(from.placement()) {
            true => generate::generate(self, board, &[from]),
            false => self.escapes(board, from.placement()),
        }
    }

    #[cold]
    fn escapes(&self, board: &Board, buried: Placement) -> Moves {
        let steps = self.steps(board, buried).into_iter().flatten();
        let mut starts: ArrayVec<Move, 6> = steps.collect();
        if starts.is_empty() || self.block_out() != BlockOutRule::AtLock {
            return Moves::none(buried.piece());
        }
        starts.sort_unstable_by_key(|start| !start.placement().corner().y());
        generate::generate(self, board, &starts)
    }

    /// Where a piece is after a turn clockwise, anticlockwise or by half, a shift left or right,
    /// and a drop of one row.
    #[inline]
    pub(crate) fn steps(&self, board: &Board, from: Placement) -> [Option<Move>; 6] {
        let turn = |turn| {
            self.rotate(board, from, turn)
                .map(|(to, spin)| Move::new(to, spin))
        };
        let slide = |dx, dy| {
            board
                .moved(from, dx, dy)
                .map(|to| Move::new(to, Spin::None))
        };
        let [clockwise, anticlockwise, half] = Turn::ALL.map(turn);
        [
            clockwise,
            anticlockwise,
            half,
            slide(-1, 0),
            slide(1, 0),
            slide(0, -1),
        ]
    }
}
