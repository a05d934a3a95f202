//! A set of cells as an iterator that can skip ahead.

use super::bits::{Bits, cell_of};
use super::cell::Cell;

/// The lowest and the highest bit of each byte.
const LOW: u64 = u64::MAX / 255;
const HIGH: u64 = LOW << 7;

/// For each byte, the numbers of its bits that are set, the lowest first.
const PLACES: [[u8; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut byte = 1_usize;
    while byte < 256 {
        let higher = u64::from_le_bytes(places[byte & (byte - 1)]);
        places[byte] = ((higher << 8) | byte.trailing_zeros() as u64).to_le_bytes();
        byte += 1;
    }
    places
};

// With the counts first, both sizes of board keep them in one place.
#[repr(C)]
pub(super) struct CellIter<const LANE: usize, const WORDS: usize> {
    taken: usize,
    count: usize,
    cells: Bits<LANE, WORDS>,
    /// For each word, each byte counts the cells in that byte.
    counts: [u64; WORDS],
    /// For each word, the cells in those before it.
    before: [usize; WORDS],
}

#[inline]
fn byte_counts(word: u64) -> u64 {
    let pairs = word - ((word >> 1) & (LOW * 0x55));
    let fours = (pairs & (LOW * 0x33)) + ((pairs >> 2) & (LOW * 0x33));
    (fours + (fours >> 4)) & (LOW * 0x0F)
}

impl<const LANE: usize, const WORDS: usize> CellIter<LANE, WORDS> {
    #[inline]
    pub(super) fn new(cells: Bits<LANE, WORDS>) -> Self {
        let (mut before, mut count) = ([0; WORDS], 0);
        for (before, word) in before.iter_mut().zip(&cells.0) {
            *before = count;
            count += word.count_ones() as usize;
        }
        Self {
            taken: 0,
            count,
            cells,
            counts: Bits::<LANE, WORDS>::from_fn(|at| byte_counts(cells.0[at])).0,
            before,
        }
    }

    /// The cell that has `rank` others before it. A random rank would mispredict any branch, so
    /// there is none.
    #[inline]
    fn select(&self, rank: usize) -> Cell {
        let is_reached = |&before: &usize| usize::from(before <= rank);
        let at = self.before[1..].iter().map(is_reached).sum::<usize>() % WORDS;
        let rank = (rank - self.before[at]) as u64;
        // Each byte is 128 plus the rank, less the cells in that byte and those below it.
        let spare = HIGH.wrapping_add(rank.wrapping_sub(self.counts[at]).wrapping_mul(LOW));
        let shift = (!spare & HIGH).trailing_zeros() & 56;
        let rank = (((spare << 8) | rank) >> shift) as usize % 8;
        let place = PLACES[usize::from((self.cells.0[at] >> shift) as u8)][rank];
        // The column is known before the row, and a pop can start with that.
        let byte = cell_of(at * 64 + shift as usize, LANE.ilog2());
        Cell::new(byte.x(), byte.y() + place)
    }
}

impl<const LANE: usize, const WORDS: usize> Iterator for CellIter<LANE, WORDS> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Cell> {
        let rank = self.taken.saturating_add(skipped);
        self.taken = self.count.min(rank.saturating_add(1));
        (rank < self.count).then(|| self.select(rank))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.count - self.taken;
        (left, Some(left))
    }
}

impl<const LANE: usize, const WORDS: usize> ExactSizeIterator for CellIter<LANE, WORDS> {}
