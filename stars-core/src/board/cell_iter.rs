//! A set of cells as an iterator that can skip ahead.

use super::bits::{Bits, cell_of};
use super::cell::Cell;

pub(super) struct CellIter<const LANE: usize, const WORDS: usize> {
    rest: Bits<LANE, WORDS>,
    /// How many cells each word of `rest` holds.
    counts: [u8; WORDS],
}

impl<const LANE: usize, const WORDS: usize> CellIter<LANE, WORDS> {
    #[inline]
    pub(super) fn new(cells: Bits<LANE, WORDS>) -> Self {
        Self {
            rest: cells,
            counts: cells.0.map(|word| word.count_ones() as u8),
        }
    }
}

impl<const LANE: usize, const WORDS: usize> Iterator for CellIter<LANE, WORDS> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, mut skipped: usize) -> Option<Cell> {
        for (at, (word, count)) in self.rest.0.iter_mut().zip(&mut self.counts).enumerate() {
            if let Some(beyond) = skipped.checked_sub(usize::from(*count)) {
                (skipped, *word, *count) = (beyond, 0, 0);
                continue;
            }
            for _ in 0..skipped {
                *word &= *word - 1;
            }
            let index = at * 64 + word.trailing_zeros() as usize;
            *word &= *word - 1;
            *count -= skipped as u8 + 1;
            return Some(cell_of(index, LANE.ilog2()));
        }
        None
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.counts.iter().copied().map(usize::from).sum();
        (count, Some(count))
    }
}

impl<const LANE: usize, const WORDS: usize> ExactSizeIterator for CellIter<LANE, WORDS> {}
