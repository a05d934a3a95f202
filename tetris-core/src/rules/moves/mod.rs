//! The move generator: every place at which a piece can come to rest.

mod corners;
mod generate;
mod index;
mod plane;
mod search;
mod set;
mod walk;

pub(crate) use set::MoveTable;
pub use set::{Move, Moves, MovesIntoIter};

use super::{BlockOutRule, Clear, RotationSystem, Rules, Spin, Streak};
use crate::board::{Board, BoardError, Piece, Placement, Stack, Turn};

impl Rules {
    /// Every resting place that `piece` can reach from where it appears, tucks and spins included;
    /// none if it has no room to appear, unless [`BlockOutRule::AtLock`] lets it step free.
    ///
    /// There is no clock: the piece may shift, turn and drop by a row as often as it likes, so
    /// gravity, lock delay and its limit on resets rule nothing out, as they do in
    /// [`Game::moves`](crate::Game::moves). Whether the rules have a hard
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
        let entry = self.entry(piece);
        let retried = self.spawn_retry().then(|| self.spawn(board, piece));
        self.moves_from(
            board,
            Move::new(retried.flatten().unwrap_or(entry), Spin::None),
        )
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
        let at = from.placement();
        let fits = board.fits(at);
        let is_usual = self.turns_in_planes(at.piece())
            && self.spin_rule().by_immobility(board, at) == Spin::None;
        if fits && is_usual {
            generate::generate(self, &board.into(), from)
        } else if fits || self.block_out() == BlockOutRule::AtLock {
            walk::walk(self, board, from)
        } else {
            Moves::none(at.piece())
        }
    }

    /// [`moves`](Self::moves) on a [`Stack`], which is quicker.
    #[inline]
    pub fn moves_on(&self, stack: &Stack, piece: Piece) -> Moves {
        let entry = self.entry(piece);
        let y = entry.corner().y();
        let is_in_the_open = y >= stack.stack_height()
            && y + entry.height() < stack.height()
            && entry.corner().x() + entry.width() <= stack.width();
        let can_rise = || {
            if is_in_the_open {
                return true;
            }
            stack.fits(entry) && entry.offset(0, 1).is_some_and(|up| stack.fits(up))
        };
        // A piece that can rise is not immobile.
        if self.turns_in_planes(piece) && can_rise() {
            generate::generate(self, stack, Move::new(entry, Spin::None))
        } else {
            self.unusual_moves_on(stack, piece)
        }
    }

    #[inline(never)]
    fn unusual_moves_on(&self, stack: &Stack, piece: Piece) -> Moves {
        self.moves(&stack.to_board(), piece)
    }

    /// [`lock`](Self::lock) on a [`Stack`]. That does not know which rows are garbage; under rules
    /// with a bonus for them, tell the result by [`Clear::with_garbage`].
    ///
    /// # Errors
    ///
    /// [`BoardError::DoesNotFit`] if it overlaps the stack or sticks out. Nothing is then changed.
    #[inline]
    pub fn lock_on(
        &self,
        stack: &mut Stack,
        streak: &mut Streak,
        target: Move,
    ) -> Result<Clear, BoardError> {
        stack.place(target.placement())?;
        if self.locks_out(target.placement()) {
            return Ok(streak.record(0, Spin::None, false));
        }
        let lines = stack.clear_full_rows().len();
        Ok(self.record(streak, lines, target.spin(), stack.is_empty()))
    }

    /// Whether the search over whole planes knows how `piece` turns.
    #[inline]
    fn turns_in_planes(&self, piece: Piece) -> bool {
        self.rotation_system() != RotationSystem::Ars && self.0.entries.is_standard(piece)
    }

    /// The move of a piece that locks where it is: it keeps its spin if a turn could be one there.
    #[inline]
    pub(crate) fn settled(&self, board: &Board, at: Move) -> Move {
        match at.spin() == Spin::None || self.spin_rule().allows_at(board, at.placement()) {
            true => at,
            false => Move::new(at.placement(), Spin::None),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn planes_know_the_turns_of_tetrominoes_but_for_the_centre_column_rule() {
        let (srs, ars) = (Rules::guideline(), Rules::tgm());
        // A search from place to place makes room for the highest board.
        for (rules, piece, rows) in [
            (&srs, Piece::T, 0..16),
            (&srs, Piece::L3, 0..64),
            (&ars, Piece::T, 0..64),
        ] {
            assert_eq!(rules.moves(&rules.empty_board(), piece).rows(), rows);
        }
    }
}
