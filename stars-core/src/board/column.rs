//! The free tiles of one column, for work that goes up it cell by cell.

use core::iter;

use super::cell::Kind;

/// Bit `y` of each plane, as in the grid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Column(pub(super) [u32; 4]);

/// The numbers of the bits that are set, from the lowest.
#[inline]
pub(crate) fn rows_of(mut bits: u32) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let y = (bits != 0).then_some(bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(y)
    })
}

impl Column {
    #[inline]
    pub(crate) fn occupied(self) -> u32 {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// 0 for no tile, or its kind's index plus 1.
    #[inline]
    pub(super) fn code(self, y: u8) -> u8 {
        let planes = self.0.into_iter().rev();
        planes.fold(0, |code, plane| code * 2 + ((plane >> y) & 1)) as u8
    }

    /// The tiles in these rows, from the bottom up.
    #[inline]
    pub(crate) fn tiles(self, rows: u32) -> impl Iterator<Item = (u8, Kind)> {
        rows_of(self.occupied() & rows).map(move |y| (y, Kind(self.code(y) - 1)))
    }

    /// Moves any tile of row `from` down to row `to`, which has none.
    #[inline]
    pub(super) fn lower(&mut self, from: u8, to: u8) {
        for plane in &mut self.0 {
            let bit = *plane & (1 << from);
            *plane ^= bit | (bit >> (from - to));
        }
    }
}
