//! What a cell holds, in the form that is compared with whole words of the planes.

use super::cell::Kind;

/// Four bits, one for each plane and each spread over a word: 0 for an empty cell, or its kind's
/// index plus 1.
#[derive(Clone, Copy)]
pub(super) struct Code(pub(super) [u64; 4]);

impl Code {
    #[inline(always)]
    pub(super) fn of(tile: Option<Kind>) -> Self {
        let code = tile.map_or(0, |kind| u64::from(kind.index()) + 1);
        Self::at([code, code >> 1, code >> 2, code >> 3], 0)
    }

    /// The code at one bit of a word of each plane.
    #[inline(always)]
    pub(super) fn at([a, b, c, d]: [u64; 4], bit: usize) -> Self {
        let spread = |word: u64| ((word << (63 - bit % 64)) as i64 >> 63) as u64;
        Self([spread(a), spread(b), spread(c), spread(d)])
    }

    /// The kind's index, or 255 for an empty cell.
    #[inline(always)]
    pub(super) fn index(self) -> u8 {
        let [a, b, c, d] = self.0;
        // Each word is 0 or -1, so they sum to the code's negative.
        let join = |low: u64, high: u64, weight| low.wrapping_add(high.wrapping_mul(weight));
        !(join(join(a, b, 2), join(c, d, 2), 4) as u8)
    }

    #[inline(always)]
    pub(super) fn tile(self) -> Option<Kind> {
        (self.index() != u8::MAX).then_some(Kind(self.index()))
    }
}
