//! Bit planes in memory, from which any run of columns is one load.

use core::hash::{Hash, Hasher};

use super::bits::Bits;

/// An array's length cannot be computed from `WORDS`, so each word of the planes brings a share of
/// the padding: enough for the five empty words if there are four words or more.
const BYTES_PER_WORD: usize = 4 * 8 + 10;

const WITHIN_PADDING: &str = "a window ends within the padding";

/// Four sets of cells, with an empty word before, between and after them.
///
/// Loading a plane from another column on is quicker than shifting it, and the empty words spare
/// a window its tests for the edges.
#[derive(Clone)]
#[repr(C)]
pub(super) struct Planes<const LANE: usize, const WORDS: usize> {
    bytes: [[u8; BYTES_PER_WORD]; WORDS],
    /// Spares a pop a look at the whole board. Equal planes may differ in it.
    pub(super) known: Tidiness,
}

/// Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tidiness {
    Unknown,
    /// No tile floats.
    Settled,
    /// No column stands beyond an empty one.
    Closed,
}

impl<const LANE: usize, const WORDS: usize> PartialEq for Planes<LANE, WORDS> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl<const LANE: usize, const WORDS: usize> Eq for Planes<LANE, WORDS> {}

impl<const LANE: usize, const WORDS: usize> Hash for Planes<LANE, WORDS> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bytes.hash(state);
    }
}

impl<const LANE: usize, const WORDS: usize> Planes<LANE, WORDS> {
    pub(super) const EMPTY: Self = {
        assert!(BYTES_PER_WORD * WORDS >= 8 * (4 * WORDS + 5));
        Self {
            bytes: [[0; BYTES_PER_WORD]; WORDS],
            known: Tidiness::Unknown,
        }
    };

    #[inline(always)]
    fn offset(plane: usize, x: isize) -> usize {
        (8 + plane * (WORDS + 1) * 8).wrapping_add_signed(x * (LANE / 8) as isize)
    }

    /// The columns from `x` on. They may reach a word beyond either edge, and are empty there.
    #[inline(always)]
    pub(super) fn read<const SPAN: usize>(&self, plane: usize, x: isize) -> Bits<LANE, SPAN> {
        let (bytes, start) = (self.bytes.as_flattened(), Self::offset(plane, x));
        Bits::from_fn(|at| {
            let word = bytes[start + at * 8..].first_chunk();
            u64::from_le_bytes(*word.expect(WITHIN_PADDING))
        })
    }

    /// Replaces the columns from `x` on. Those beyond the edges must stay empty.
    #[inline(always)]
    pub(super) fn write<const SPAN: usize>(
        &mut self,
        plane: usize,
        x: isize,
        bits: Bits<LANE, SPAN>,
    ) {
        self.known = Tidiness::Unknown;
        let (bytes, start) = (self.bytes.as_flattened_mut(), Self::offset(plane, x));
        for at in 0..SPAN {
            let word = bytes[start + at * 8..].first_chunk_mut();
            *word.expect(WITHIN_PADDING) = bits.0[at].to_le_bytes();
        }
    }

    #[inline(always)]
    pub(super) fn word(&self, plane: usize, at: usize) -> u64 {
        self.read::<1>(plane, (at % WORDS * (64 / LANE)) as isize).0[0]
    }

    #[inline(always)]
    pub(super) fn set_word(&mut self, plane: usize, at: usize, word: u64) {
        self.write(plane, (at % WORDS * (64 / LANE)) as isize, Bits([word]));
    }

    /// The cells of any plane, in the columns from `x` on.
    #[inline(always)]
    pub(super) fn union<const SPAN: usize>(&self, x: isize) -> Bits<LANE, SPAN> {
        self.read(0, x) | self.read(1, x) | self.read(2, x) | self.read(3, x)
    }
}
