//! One bit for each cell.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::cell::Cell;

/// A set of cells. Each column is a lane of `LANE` bits, bottom first, so cell `x,y` is bit
/// `x * LANE + y` and no column straddles two words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bits<const LANE: usize, const WORDS: usize>(pub(super) [u64; WORDS]);

/// A few neighbouring columns in one word, where most groups fit.
pub(super) type Window<const LANE: usize> = Bits<LANE, 1>;

/// The cell of bit `index`, in lanes of `1 << lane_log2` bits.
#[inline]
pub(super) fn cell_of(index: usize, lane_log2: u32) -> Cell {
    Cell::new(
        (index >> lane_log2) as u8,
        (index & ((1 << lane_log2) - 1)) as u8,
    )
}

impl<const LANE: usize, const WORDS: usize> Bits<LANE, WORDS> {
    pub(super) const EMPTY: Self = Self([0; WORDS]);
    pub(super) const COLUMNS: usize = WORDS * 64 / LANE;
    /// The first lane of a word.
    pub(super) const FIRST_LANE: u64 = (1 << LANE) - 1;
    /// The lowest bit of every lane of a word.
    pub(super) const BOTTOM: u64 = u64::MAX / Self::FIRST_LANE;
    /// The highest bit of every lane of a word.
    pub(super) const TOP: u64 = Self::BOTTOM << (LANE - 1);
    /// The last lane of a word.
    pub(super) const LAST_LANE: u64 = Self::FIRST_LANE << (64 - LANE);

    #[inline]
    pub(super) fn index(cell: Cell) -> usize {
        usize::from(cell.x()) * LANE + usize::from(cell.y())
    }

    /// `array::from_fn` would stay a call on the large grid, with its words in memory.
    #[inline(always)]
    pub(super) fn from_fn(mut word: impl FnMut(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        for (at, slot) in words.iter_mut().enumerate() {
            *slot = word(at);
        }
        Self(words)
    }

    /// The same word throughout.
    #[inline]
    pub(super) fn repeat(word: u64) -> Self {
        Self([word; WORDS])
    }

    /// Only bit `index`.
    #[inline]
    pub(super) fn single(index: usize) -> Self {
        Self::from_fn(|at| u64::from(index / 64 % WORDS == at) << (index % 64))
    }

    /// The cells of a window that starts at column `x`, none of which is beyond an edge.
    #[inline]
    pub(super) fn from_window(x: isize, Bits([window]): Window<LANE>) -> Self {
        let start = x * LANE as isize;
        let (first, spread) = (start >> 6, u128::from(window) << (start & 63));
        let part = |is_here: bool, word: u64| word & u64::from(is_here).wrapping_neg();
        Self::from_fn(|at| {
            let step = at as isize - first;
            part(step == 0, spread as u64) | part(step == 1, (spread >> 64) as u64)
        })
    }

    /// Every bit before number `end`.
    #[inline]
    pub(super) fn before(end: usize) -> Self {
        Self::from_fn(|at| ((1_u128 << end.saturating_sub(at * 64).min(64)) - 1) as u64)
    }

    /// Bit `x` is set if column `x` has a cell.
    #[inline]
    pub(super) fn lanes_in_use(&self) -> u64 {
        let lanes = 64 / LANE;
        // Multiplying by this lines the lanes' lowest bits up, from the last lane's on.
        let gather = (0..lanes).fold(0, |sum, lane| sum | (1 << (64 - LANE - lane * (LANE - 1))));
        self.0.iter().rev().fold(0, |in_use, &word| {
            let tops = (((word & !Self::TOP) + !Self::TOP) | word) & Self::TOP;
            (in_use << lanes) | ((tops >> (LANE - 1)).wrapping_mul(gather) >> (64 - LANE))
        })
    }

    /// Word `at`, or nothing beyond either end.
    #[inline]
    pub(super) fn word(&self, at: usize) -> u64 {
        self.0.get(at).copied().unwrap_or(0)
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Every cell moved one row up. The top row must be empty.
    #[inline]
    pub(super) fn up(&self) -> Self {
        Self::from_fn(|at| self.0[at] << 1)
    }

    /// Every cell moved one row down. The bottom row spills into the top of the column before.
    #[inline]
    pub(super) fn down(&self) -> Self {
        Self::from_fn(|at| self.0[at] >> 1)
    }

    /// Every cell moved one column left.
    #[inline]
    pub(super) fn left(&self) -> Self {
        Self::from_fn(|at| (self.0[at] >> LANE) | (self.word(at + 1) << (64 - LANE)))
    }

    /// Every cell moved one column right.
    #[inline]
    pub(super) fn right(&self) -> Self {
        Self::from_fn(|at| (self.0[at] << LANE) | (self.word(at.wrapping_sub(1)) >> (64 - LANE)))
    }
}

macro_rules! word_by_word {
    ($($operator:ident $method:ident),*) => {$(
        impl<const LANE: usize, const WORDS: usize> $operator for Bits<LANE, WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|at| self.0[at].$method(other.0[at]))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const LANE: usize, const WORDS: usize> Not for Bits<LANE, WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_fn(|at| !self.0[at])
    }
}
