//! One column as bit planes: bit `y` of each word describes row `y`.

use super::{Rows, Tile};

/// The first word marks the filled cells. The others hold the three bits of each tile's number,
/// and are 0 where a cell is empty, so equal columns have equal words. The words lie side by side
/// so that the compiler treats them as a vector.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub(super) struct Column([u64; 4]);

/// The bits of the rows below `y`, for `y` up to 63.
#[inline]
pub(super) const fn below(y: u32) -> u64 {
    (1 << y) - 1
}

impl Column {
    /// A column with `tile` in every row.
    #[inline]
    pub(super) fn solid(tile: Tile) -> Self {
        let plane = |bit: u8| u64::from(tile.number() >> bit & 1).wrapping_neg();
        Self([u64::MAX, plane(0), plane(1), plane(2)])
    }

    #[inline]
    pub(super) const fn filled(&self) -> u64 {
        self.0[0]
    }

    /// The cells that hold garbage, whose number has every bit set.
    #[inline]
    pub(super) const fn garbage(&self) -> u64 {
        self.0[1] & self.0[2] & self.0[3]
    }

    #[inline]
    pub(super) fn get(&self, y: u8) -> Option<Tile> {
        let [filled, low, middle, high] = self.0.map(|word| (word >> y & 1) as usize);
        (filled == 1).then(|| Tile::from_number(low | middle << 1 | high << 2))
    }

    /// Copies `rows` of `source` into rows that are empty.
    #[inline]
    pub(super) fn fill(&mut self, rows: Rows, source: Self) {
        for (word, source) in self.0.iter_mut().zip(source.0) {
            *word |= source & rows.0;
        }
    }

    /// Moves or empties cells, by changing every plane in the same way.
    #[inline]
    pub(super) fn rearrange(&mut self, change: impl Fn(u64) -> u64) {
        for word in &mut self.0 {
            *word = change(*word);
        }
    }
}
