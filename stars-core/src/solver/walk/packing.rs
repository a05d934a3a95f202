//! Moves bits between the rows where tiles began and those that they have fallen to.
//!
//! Only some processors have instructions for this, so it goes by tables, a byte at a time.

use crate::solver::columns::Lane;

type Table = [[u8; 256]; 256];

/// By bits and mask: the tables of [`pack`] and [`unpack`].
static TABLES: [Table; 2] = {
    let [mut packed, mut unpacked] = [[[0; 256]; 256]; 2];
    let mut at = 0;
    while at < 256 * 256 {
        let (bits, mask) = (at % 256, at / 256);
        let (taken, lowest) = (mask & 1, (bits & mask & 1) as u8);
        packed[bits][mask] = packed[bits >> 1][mask >> 1] << taken | lowest;
        unpacked[bits][mask] = unpacked[bits >> taken][mask >> 1] << 1 | lowest;
        at += 1;
    }
    [packed, unpacked]
};

static COUNTS: [u8; 256] = {
    let (mut counts, mut bits) = ([0; 256], 0);
    while bits < 256 {
        counts[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    counts
};

#[inline(always)]
fn byte(bits: impl Into<u32>, at: usize) -> usize {
    (bits.into() >> (8 * at) & 255) as usize
}

#[inline(always)]
pub(super) fn count<L: Lane>(bits: L) -> usize {
    let mut count = 0;
    for at in 0..size_of::<L>() {
        count += usize::from(COUNTS[byte(bits, at)]);
    }
    count
}

/// Those of the `bits` that `mask` picks, side by side from the lowest.
#[inline(always)]
pub(super) fn pack<L: Lane>(bits: L, mask: L) -> L {
    let (mut packed, mut filled) = (L::NONE, 0);
    for at in 0..size_of::<L>() {
        packed = packed | L::from(TABLES[0][byte(bits, at)][byte(mask, at)]) << filled;
        filled += u32::from(COUNTS[byte(mask, at)]);
    }
    packed
}

/// The lowest `bits`, spread over the places of `mask`.
#[inline(always)]
pub(super) fn unpack<L: Lane>(mut bits: L, mask: L) -> L {
    let mut unpacked = L::NONE;
    for at in 0..size_of::<L>() {
        unpacked = unpacked | L::from(TABLES[1][byte(bits, 0)][byte(mask, at)]) << (8 * at as u32);
        bits = bits >> COUNTS[byte(mask, at)].into();
    }
    unpacked
}
