//! A set of cells, for the rules that work cell by cell.

use super::cell::{Cell, MAX_SIDE};
use super::column::rows_of;

const SIDE: usize = MAX_SIDE as usize;

/// Bit `y` of entry `x` stands for a cell.
#[derive(Clone, Debug, Default)]
pub(crate) struct CellSet([u32; SIDE]);

impl CellSet {
    /// Whether the cell is new to the set.
    #[inline]
    pub(crate) fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.0[usize::from(cell.x()) % SIDE] |= 1 << cell.y();
        is_new
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        (self.0[usize::from(cell.x()) % SIDE] >> cell.y()) & 1 == 1
    }

    /// Whether one of its cells shares an edge with `cell`.
    #[inline]
    pub(crate) fn touches(&self, cell: Cell) -> bool {
        let x = usize::from(cell.x());
        let column = |x: usize| self.0.get(x).copied().unwrap_or(0);
        let near = column(x.wrapping_sub(1)) | column(x + 1) | (column(x) << 1) | (column(x) >> 1);
        (near >> cell.y()) & 1 == 1
    }

    /// Column by column, and from the bottom up.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Cell> {
        let columns = self.0.iter().zip(0..);
        columns.flat_map(|(&rows, x)| rows_of(rows).map(move |y| Cell::new(x, y)))
    }

    /// Adds the cells that share an edge with `cell`.
    #[inline]
    pub(crate) fn insert_around(&mut self, cell: Cell) {
        let (x, row) = (usize::from(cell.x()), 1 << cell.y());
        for (x, rows) in [
            (x.wrapping_sub(1), row),
            (x, (row << 1) | (row >> 1)),
            (x + 1, row),
        ] {
            if let Some(column) = self.0.get_mut(x) {
                *column |= rows;
            }
        }
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}
