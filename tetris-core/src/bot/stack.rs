//! A board without its colours: all that an evaluation reads, and quick to copy.

use crate::board::{Board, MAX_WIDTH, Placement, top};

/// The filled cells of each column: bit `y` is row `y`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stack {
    columns: [u64; MAX_WIDTH],
    width: usize,
}

impl Stack {
    pub(super) fn of(board: &Board) -> Self {
        let mut columns = [0; MAX_WIDTH];
        for (column, x) in columns.iter_mut().zip(0..board.width()) {
            *column = board.column_bits(x);
        }
        let width = board.width().into();
        Self { columns, width }
    }

    #[inline]
    pub(super) fn columns(&self) -> &[u64] {
        &self.columns[..self.width]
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
    pub(super) fn remove(&mut self, mut rows: u64) {
        while rows != 0 {
            let kept = (rows - 1) & !rows;
            for column in &mut self.columns[..self.width] {
                *column = *column & kept | *column >> 1 & !kept;
            }
            rows = rows >> 1 & !kept;
        }
    }
}
