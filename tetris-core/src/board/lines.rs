//! Whole rows of a board: those that are full, their removal, and garbage from below.

use super::column::{HALF_ROWS, Half, below};
use super::grid::{USUAL_WIDTH, slot, top};
use super::{Board, BoardError, Rows, Tile};

impl Board {
    /// The rows that hold a cell of garbage.
    #[inline]
    pub fn garbage_rows(&self) -> Rows {
        let in_half = |half| self.fold_half(half, 0, |rows, column| rows | column.garbage());
        Rows(self.rows_by_half(in_half))
    }

    /// The rows that have no empty cell.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub fn full_rows(&self) -> Rows {
        let in_half = |half| self.fold_half(half, u32::MAX, |rows, column| rows & column.filled());
        Rows(self.rows_by_half(in_half))
    }

    /// Removes `rows`, full or not, and moves the rows above them down.
    #[inline]
    pub fn remove_rows(&mut self, rows: Rows) {
        if !self.is_low() {
            return self.remove_rows_one_by_one(rows);
        }
        let mut left = (rows.0 & below(self.top.into())) as u32;
        while left != 0 {
            let filled;
            (left, filled) = match usize::from(self.width) <= USUAL_WIDTH {
                true => Half::close_gaps(&mut self.halves[0][..USUAL_WIDTH], left),
                false => Half::close_gaps(&mut self.halves[0][..self.width.into()], left),
            };
            self.top = top(filled.into());
        }
    }

    #[inline(never)]
    fn remove_rows_one_by_one(&mut self, rows: Rows) {
        for (y, gone) in rows.iter().zip(0..) {
            let kept = below(u32::from(y) - gone);
            self.rearrange(|word| word & kept | word >> 1 & !kept);
        }
        self.measure();
    }

    /// Removes the full rows, and returns where they were.
    #[inline]
    pub fn clear_full_rows(&mut self) -> Rows {
        let rows = self.full_rows();
        self.remove_rows(rows);
        rows
    }

    /// Pushes `rows` rows in from below, each full but for column `hole`. Returns whether that
    /// pushed filled cells out of the top; those are lost.
    ///
    /// # Errors
    ///
    /// [`BoardError::Garbage`] if the board has fewer rows, or no such column.
    pub fn add_garbage(&mut self, rows: u8, hole: u8) -> Result<bool, BoardError> {
        if rows > self.height || hole >= self.width {
            return Err(BoardError::Garbage { rows, hole });
        }
        let overflows = self.stack_height() + rows > self.height;
        let raise = |word: u64, by: u8| word.checked_shl(by.into()).unwrap_or(0);
        let inside = !raise(u64::MAX, self.height);
        self.rearrange(|word| raise(word, rows) & inside);
        let (new, garbage) = (!raise(u64::MAX, rows), Half::solid(Tile::Garbage));
        for x in (0..self.width).filter(|&x| x != hole) {
            self.halves[0][slot(x)].fill(new as u32, garbage);
            self.halves[1][slot(x)].fill((new >> HALF_ROWS) as u32, garbage);
        }
        self.measure();
        Ok(overflows)
    }

    /// Changes every plane of every column in the same way. The caller measures the stack anew.
    fn rearrange(&mut self, change: impl Fn(u64) -> u64) {
        let [low, high] = &mut self.halves;
        for (low, high) in low.iter_mut().zip(high).take(self.width.into()) {
            Half::rearrange(low, high, &change);
        }
    }
}
