//! A stack as an evaluation reads it: a word for each column.

use crate::board::{Board, MAX_WIDTH, Placement, Stack, top};

/// The filled cells of each column: bit `y` is row `y`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Columns {
    columns: [u64; MAX_WIDTH],
    width: usize,
}

impl Columns {
    pub(super) fn of(board: &Board) -> Self {
        let mut columns = [0; MAX_WIDTH];
        for (column, x) in columns.iter_mut().zip(0..board.width()) {
            *column = board.column_bits(x);
        }
        let width = board.width().into();
        Self { columns, width }
    }

    /// The same cells for the move generator, on a board with so many `rows`.
    #[inline]
    pub(super) fn to_stack(&self, rows: u8) -> Stack {
        Stack::from_columns(&self.columns, self.width as u8, rows)
    }

    #[inline]
    pub(super) fn columns(&self) -> &[u64] {
        &self.columns[..self.width]
    }

    #[cfg(feature = "training")]
    pub(super) fn columns_mut(&mut self) -> &mut [u64] {
        &mut self.columns[..self.width]
    }

    #[inline]
    pub(super) fn height(&self) -> u8 {
        top(self.columns().iter().fold(0, |rows, column| rows | column))
    }

    /// Whether it has a cell in common with `other` once it has risen by `rise` rows, below 64.
    pub(super) fn meets(&self, other: &Self, rise: u8) -> bool {
        let mut pairs = self.columns().iter().zip(other.columns());
        pairs.any(|(ours, theirs)| ours << rise & theirs != 0)
    }

    /// Fills the cells of a piece that fits, and returns the rows that are full with it.
    #[inline]
    pub(super) fn fill(&mut self, placement: Placement) -> u64 {
        for cell in placement.cells() {
            self.columns[usize::from(cell.x()) % MAX_WIDTH] |= 1 << cell.y();
        }
        self.columns().iter().fold(!0, |rows, column| rows & column)
    }

    /// Removes `rows`, and moves the rows above them down.
    #[inline]
    pub(super) fn remove(&mut self, rows: u64) {
        remove_rows(&mut self.columns[..self.width], rows);
    }
}

/// Takes the bits of `rows` out of each of `columns`, and closes the gaps.
#[inline]
pub(super) fn remove_rows(columns: &mut [u64], mut rows: u64) {
    while rows != 0 {
        let kept = (rows - 1) & !rows;
        for column in &mut *columns {
            *column = *column & kept | *column >> 1 & !kept;
        }
        rows = rows >> 1 & !kept;
    }
}
