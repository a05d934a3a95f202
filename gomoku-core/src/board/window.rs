//! One line as a stone on it sees it.

use super::lines::Direction;
use super::{Point, PointSet};

/// How far a window reaches each way: to the point beyond the farthest five.
pub(super) const SIGHT: u8 = 5;

/// The bit of the stone in the middle.
pub(super) const MIDDLE: u32 = 1 << SIGHT;

/// The eleven points around a stone on one line, as bits. A point that is blocked or off the
/// board is in no mask.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    /// The stones of the middle one's colour, itself included.
    pub(crate) own: u32,
    pub(crate) opposing: u32,
    pub(crate) empty: u32,
    pub(super) middle: Point,
    pub(super) direction: Direction,
}

/// The unbroken stones through the middle of a [`Window`].
#[derive(Clone, Copy)]
pub(crate) struct Run {
    /// Exact up to five. A longer run may leave the window, but then has six stones within it.
    pub(crate) len: u32,
    /// The bit before the first stone, or 0 if that is outside the window.
    pub(crate) before: u32,
    /// The bit after the last stone.
    pub(crate) after: u32,
}

impl Run {
    #[inline]
    pub(crate) fn ends(self) -> u32 {
        self.before | self.after
    }
}

impl Window {
    #[inline]
    pub(crate) fn run(&self) -> Run {
        let past_last = u32::from(SIGHT) + (self.own >> SIGHT).trailing_ones();
        let len = (self.own << (u32::BITS - past_last)).leading_ones();
        let after = 1 << past_last;
        let before = after >> (len + 1);
        Run { len, before, after }
    }

    /// Takes the `blocked` points out of the empty ones.
    #[cold]
    pub(super) fn leave_out(windows: &mut [Self; 4], blocked: &PointSet) {
        for window in windows {
            for bit in 0..=2 * SIGHT {
                if blocked.contains(window.point(bit as i8 - SIGHT as i8)) {
                    window.empty &= !(1 << bit);
                }
            }
        }
    }

    /// The window with one more stone, on the empty point `bit`.
    #[inline]
    pub(crate) fn with(mut self, bit: u32) -> Self {
        self.own |= bit;
        self.empty &= !bit;
        self
    }

    /// The points that `bits` stand for, which must be on the board.
    #[inline]
    pub(crate) fn points(self, mut bits: u32) -> impl Iterator<Item = Point> {
        core::iter::from_fn(move || {
            let steps = bits.trailing_zeros() as i8 - SIGHT as i8;
            bits &= bits.checked_sub(1)?;
            Some(self.point(steps))
        })
    }

    /// The points of the line outwards from the middle, each way, until well off the board.
    pub(crate) fn rays(self) -> [impl Iterator<Item = Point>; 2] {
        [-1, 1].map(|sign| (1..i8::MAX).map(move |steps| self.point(sign * steps)))
    }

    #[inline]
    fn point(&self, steps: i8) -> Point {
        let (dx, dy) = self.direction.step();
        Point::new(
            self.middle.x().wrapping_add_signed(steps * dx),
            self.middle.y().wrapping_add_signed(steps * dy),
        )
    }
}
