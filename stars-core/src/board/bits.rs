//! One bit for each cell.

use core::array;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use super::cell::Cell;

/// A set of cells. Each column is a lane of `LANE` bits, bottom first, so cell `x,y` is bit
/// `x * LANE + y` and no column straddles two words.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Bits<const LANE: usize, const WORDS: usize>(pub(super) [u64; WORDS]);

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
    /// The first lane of a word.
    pub(super) const FIRST_LANE: u64 = (1 << LANE) - 1;
    /// The lowest bit of every lane of a word.
    pub(super) const BOTTOM: u64 = u64::MAX / Self::FIRST_LANE;
    /// The highest bit of every lane of a word.
    pub(super) const TOP: u64 = Self::BOTTOM << (LANE - 1);

    #[inline]
    pub(super) fn index(cell: Cell) -> usize {
        usize::from(cell.x()) * LANE + usize::from(cell.y())
    }

    #[inline]
    fn from_fn(word: impl FnMut(usize) -> u64) -> Self {
        Self(array::from_fn(word))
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
    fn word(&self, at: usize) -> u64 {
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

    /// The 64 bits from bit `start` on. Those beyond the last word wrap round to the first, which
    /// spares a branch.
    #[inline]
    pub(super) fn window(&self, start: usize) -> u64 {
        let [low, high] = [0, 1].map(|next| u128::from(self.0[(start / 64 + next) % WORDS]));
        (((high << 64) | low) >> (start % 64)) as u64
    }

    /// Takes out the cells of a [`window`](Self::window).
    #[inline]
    pub(super) fn remove_window(&mut self, start: usize, window: u64) {
        let spread = u128::from(window) << (start % 64);
        self.0[start / 64 % WORDS] &= !(spread as u64);
        self.0[(start / 64 + 1) % WORDS] &= !((spread >> 64) as u64);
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
