//! A set of cells, for the rules that work cell by cell.

use core::iter;

use super::cell::{Cell, MAX_SIDE};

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
        self.0.iter().zip(0..).flat_map(|(&column, x)| {
            let mut rest = column;
            iter::from_fn(move || {
                let y = (rest != 0).then_some(rest.trailing_zeros() as u8)?;
                rest &= rest - 1;
                Some(Cell::new(x, y))
            })
        })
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
