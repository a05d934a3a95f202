//! Sets of cells in vector registers: a lane for each column, a bit for each row.
//!
//! The floor is the *highest* bit of a lane, so that the carry of an addition runs the way that a
//! piece falls.

use core::ops::{BitAnd, BitOr, Not};

use bytemuck::{Pod, cast};
use wide::{u16x16, u32x8, u64x4};

use crate::board::{Cell, MAX_ROWS, MAX_WIDTH, Stack};

/// A set of cells in the lowest [`ROWS`](Self::ROWS) rows.
pub(super) trait Plane:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    /// An array of `u64`.
    type Words: Pod;

    const ROWS: u8;

    /// Whether so few searches need these planes that small code is worth more than speed.
    const IS_RARE: bool;

    fn empty() -> Self;

    /// The filled cells.
    fn stack(stack: &Stack) -> Self;

    /// The columns left of `x`, which is at most 16.
    fn left_of(x: u8) -> Self;

    /// The rows below `y`.
    fn below(y: u8) -> Self;

    /// Moved right by -3 to 3 columns.
    fn sideways(self, dx: i8) -> Self;

    /// Moved up by a few rows, or down.
    fn raised(self, dy: i8) -> Self;

    /// Every cell that these, which are among `free`, pass as they fall through `free`.
    fn fallen(self, free: Self) -> Self;

    fn is_empty(self) -> bool;

    /// The lanes from the left, packed from the lowest bit up.
    fn words(self) -> Self::Words;

    #[inline]
    fn only(cell: Cell) -> Self {
        let column = Self::left_of(cell.x() + 1) & !Self::left_of(cell.x());
        column & Self::below(cell.y() + 1) & !Self::below(cell.y())
    }
}

macro_rules! plane {
    ($name:ident, $lane:ty, [$vector:ty; $vectors:literal], $inline:meta) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name([$vector; $vectors]);

        impl $name {
            #[inline]
            fn new(lanes: [$lane; MAX_WIDTH]) -> Self {
                Self(cast(lanes))
            }

            #[inline]
            fn combine(mut self, other: Self, with: impl Fn($vector, $vector) -> $vector) -> Self {
                for index in 0..$vectors {
                    self.0[index] = with(self.0[index], other.0[index]);
                }
                self
            }

            /// With a constant distance this is one shuffle.
            #[inline]
            fn slid<const DX: isize>(self) -> Self {
                // The idle operation makes the compiler load whole vectors, not single lanes.
                let lanes: [$lane; MAX_WIDTH] = cast((self | Self::empty()).0);
                let at = |x: isize| lanes.get((x - DX) as usize).copied().unwrap_or(0);
                #[rustfmt::skip]
                                let slid = [
                                    at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7),
                                    at(8), at(9), at(10), at(11), at(12), at(13), at(14), at(15),
                                ];
                Self::new(slid)
            }
        }

        impl BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                self.combine(other, |left, right| left & right)
            }
        }

        impl BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                self.combine(other, |left, right| left | right)
            }
        }

        impl Not for $name {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                self.combine(Self::new([!0; MAX_WIDTH]), |left, right| left ^ right)
            }
        }

        impl Plane for $name {
            type Words = [u64; 4 * $vectors];

            const ROWS: u8 = <$lane>::BITS as u8;
            const IS_RARE: bool = Self::ROWS as usize == MAX_ROWS;

            #[inline]
            fn empty() -> Self {
                Self::new([0; MAX_WIDTH])
            }

            #[inline]
            fn stack(stack: &Stack) -> Self {
                let mut lanes: [$lane; MAX_WIDTH] = [0; MAX_WIDTH];
                for index in 0..$vectors {
                    for (lane, &rows) in lanes.iter_mut().zip(stack.band(index)) {
                        *lane = lane.wrapping_shl(u16::BITS) | <$lane>::from(rows);
                    }
                }
                Self::new(lanes)
            }

            #[inline]
            fn left_of(x: u8) -> Self {
                const EDGE: &[[$lane; MAX_WIDTH]] = &[[!0; MAX_WIDTH], [0; MAX_WIDTH]];
                let edge = EDGE.as_flattened();
                let mut lanes = [0; MAX_WIDTH];
                lanes.copy_from_slice(&edge[MAX_WIDTH - usize::from(x)..][..MAX_WIDTH]);
                Self::new(lanes)
            }

            #[inline]
            fn below(y: u8) -> Self {
                Self::new([!<$lane>::MAX.checked_shr(y.into()).unwrap_or(0); MAX_WIDTH])
            }

            #[$inline]
            fn sideways(self, dx: i8) -> Self {
                debug_assert!(dx.abs() <= 3);
                match dx {
                    0 => self,
                    -1 => self.slid::<-1>(),
                    1 => self.slid::<1>(),
                    -2 => self.slid::<-2>(),
                    2 => self.slid::<2>(),
                    ..=-3 => self.slid::<-3>(),
                    3.. => self.slid::<3>(),
                }
            }

            #[$inline]
            fn raised(self, dy: i8) -> Self {
                let rows = u32::from(dy.unsigned_abs());
                match dy {
                    0 => self,
                    1.. => self.combine(self, |lanes, _| lanes >> rows),
                    ..0 => self.combine(self, |lanes, _| lanes << rows),
                }
            }

            #[inline]
            fn fallen(self, free: Self) -> Self {
                self | free & !self.combine(free, |from, free| from + free)
            }

            #[inline]
            fn is_empty(self) -> bool {
                let any = self.0[1..].iter().fold(self.0[0], |any, &more| any | more);
                cast::<_, [u64; 4]>(any) == [0; 4]
            }

            #[inline]
            fn words(self) -> Self::Words {
                let mut lanes: [$lane; MAX_WIDTH] = cast(self.0);
                if cfg!(target_endian = "big") {
                    let per_word = (u64::BITS / <$lane>::BITS) as usize;
                    lanes.chunks_mut(per_word).for_each(<[_]>::reverse);
                }
                cast(lanes)
            }
        }
    };
}

plane!(Rows16, u16, [u16x16; 1], inline(always));
plane!(Rows32, u32, [u32x8; 2], inline(always));
plane!(Rows64, u64, [u64x4; 4], inline(never));

impl Rows16 {
    /// The filled cells from row `floor` up, moved down to the floor.
    #[inline]
    pub(super) fn window(stack: &Stack, floor: u8) -> Self {
        match floor {
            0 => Self::stack(stack),
            1.. => Self::new(stack.band_from(floor)),
        }
    }
}
