//! A set of cells as an iterator that can skip ahead.

use super::bits::{Bits, cell_of};
use super::cell::Cell;

/// The lowest and the highest bit of each byte.
const LOW: u64 = u64::MAX / 255;
const HIGH: u64 = LOW << 7;

/// For each byte, the numbers of its bits that are set, four bits each and the lowest first.
const PLACES: [u32; 256] = {
    let mut places = [0; 256];
    let mut byte = 1_usize;
    while byte < 256 {
        places[byte] = (places[byte & (byte - 1)] << 4) | byte.trailing_zeros();
        byte += 1;
    }
    places
};

pub(super) struct CellIter<const LANE: usize, const WORDS: usize> {
    cells: Bits<LANE, WORDS>,
    /// For each word, each byte counts the cells in that byte and those below it.
    sums: [u64; WORDS],
    taken: usize,
    count: usize,
}

#[inline]
fn running_sums(word: u64) -> u64 {
    let pairs = word - ((word >> 1) & (LOW * 0x55));
    let fours = (pairs & (LOW * 0x33)) + ((pairs >> 2) & (LOW * 0x33));
    ((fours + (fours >> 4)) & (LOW * 0x0F)).wrapping_mul(LOW)
}

impl<const LANE: usize, const WORDS: usize> CellIter<LANE, WORDS> {
    #[inline]
    pub(super) fn new(cells: Bits<LANE, WORDS>) -> Self {
        let sums = cells.0.map(running_sums);
        Self {
            cells,
            sums,
            taken: 0,
            count: sums.iter().map(|sums| (sums >> 56) as usize).sum(),
        }
    }

    /// The number of the bit that has `rank` set ones before it. A random rank would mispredict any
    /// branch, so there is none.
    #[inline]
    fn select(&self, rank: usize) -> usize {
        let (mut at, mut before, mut total) = (0, 0, 0);
        for sums in &self.sums[..WORDS - 1] {
            let count = (sums >> 56) as usize;
            total += count;
            let is_passed = usize::from(total <= rank);
            (at, before) = (at + is_passed, before + (count & is_passed.wrapping_neg()));
        }
        let (word, sums, rank) = (
            self.cells.0[at % WORDS],
            self.sums[at % WORDS],
            (rank - before) as u64,
        );
        let bytes_beyond = !(((rank * LOW) | HIGH) - sums) & HIGH;
        let shift = bytes_beyond.trailing_zeros() & 56;
        let rank = rank - (((sums << 8) >> shift) & 0xFF);
        let place = PLACES[usize::from((word >> shift) as u8)] >> (4 * (rank & 7));
        at * 64 + (shift + (place & 7)) as usize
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
        (rank < self.count).then(|| cell_of(self.select(rank), LANE.ilog2()))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.count - self.taken;
        (left, Some(left))
    }
}

impl<const LANE: usize, const WORDS: usize> ExactSizeIterator for CellIter<LANE, WORDS> {}
