//! A set of tiles, each known by its cell on the first board.

use core::array;
use core::ops::{BitAnd, BitXor};

use bytemuck::{cast, cast_slice, pod_read_unaligned};
use wide::{CmpEq, i8x16, i16x8, i32x4};

use crate::solver::columns::Lane;

/// A lane has `N` bits, which is 16 or 32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Tiles<L, const N: usize>(pub(super) [L; N]);

impl<L: Lane, const N: usize> Tiles<L, N> {
    pub(super) const NONE: Self = Self([L::NONE; N]);

    /// These `rows` of column `x`.
    #[inline(always)]
    pub(super) fn in_column(x: usize, rows: L) -> Self {
        // A comparison of all lanes, since a wide load must wait for a narrow store.
        let x = L::from(x as u8);
        Self(array::from_fn(|at| {
            if L::from(at as u8) == x {
                rows
            } else {
                L::NONE
            }
        }))
    }

    #[inline(always)]
    pub(super) fn without(self, other: Self) -> Self {
        Self(array::from_fn(|x| self.0[x] & !other.0[x]))
    }

    /// A bit for each column with a tile.
    #[inline(always)]
    pub(super) fn columns(self) -> u32 {
        if N == 16 {
            let [west, east]: [i16x8; 2] = pod_read_unaligned(cast_slice(&self.0));
            let empty = [west.cmp_eq(i16x8::ZERO), east.cmp_eq(i16x8::ZERO)];
            i8x16::from_i16x16_saturate(cast(empty)).move_mask() as u32 ^ 0xFFFF
        } else {
            let fours = cast_slice::<L, u8>(&self.0).chunks_exact(16).rev();
            !fours.fold(0, |empty, four| {
                let four: i32x4 = pod_read_unaligned(four);
                empty << 4 | four.cmp_eq(i32x4::ZERO).move_mask() as u32
            })
        }
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        if N == 16 {
            self.columns() == 0
        } else {
            self.0.into_iter().fold(L::NONE, L::bitor) == L::NONE
        }
    }

    /// The column and row of the highest tile at the left.
    #[inline(always)]
    pub(super) fn first(&self) -> Option<(usize, u32)> {
        let x = self.columns().trailing_zeros() as usize;
        Some((x, self.0.get(x)?.highest()))
    }
}

impl<L: Lane, const N: usize> BitAnd for Tiles<L, N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|x| self.0[x] & other.0[x]))
    }
}

impl<L: Lane, const N: usize> BitXor for Tiles<L, N> {
    type Output = Self;

    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(array::from_fn(|x| self.0[x] ^ other.0[x]))
    }
}
