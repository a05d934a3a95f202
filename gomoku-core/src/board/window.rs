//! The four lines through a stone, side by side in one word.

use super::Point;

/// How far a window reaches each way: to the point beyond the farthest five.
pub(super) const SIGHT: u32 = 5;

/// The bits of one line. Those beyond its window stay clear, so that a shift by up to [`SIGHT`]
/// carries nothing into the next window.
pub(super) const LANE: u32 = 16;

/// The change in `x` and `y` from one bit to the next, by line.
const STEPS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The eleven points around a stone on its row, its column, and its rising and falling diagonals,
/// as bits. A point that is blocked or off the board is in no mask.
#[derive(Clone, Copy)]
pub(crate) struct Windows {
    /// The stones of the middle one's colour, itself included.
    pub(crate) own: u64,
    pub(crate) opposing: u64,
    pub(crate) empty: u64,
    pub(super) middle: Point,
}

impl Windows {
    /// The lowest bit of each line.
    const FIRST: u64 = 1 | 1 << LANE | 1 << (2 * LANE) | 1 << (3 * LANE);

    /// The stone in the middle, on each line.
    pub(crate) const MIDDLE: u64 = Self::FIRST << SIGHT;

    /// The bits of each line.
    pub(crate) const LINES: [u64; 4] = [0xFFFF, 0xFFFF << LANE, 0xFFFF << 32, 0xFFFF << 48];

    /// The middle of each line that has one of `bits`.
    #[inline]
    pub(crate) fn lines_with(bits: u64) -> u64 {
        let tops = Self::FIRST << (LANE - 1);
        ((bits + (tops - Self::FIRST)) & tops) >> (LANE - 1 - SIGHT)
    }

    /// All the bits of the lines whose `middles` are given.
    #[inline]
    pub(crate) fn whole_lines(middles: u64) -> u64 {
        (middles >> SIGHT) * Self::LINES[0]
    }

    /// The points that `bits` stand for, which must be on the board.
    #[inline]
    pub(crate) fn points(self, mut bits: u64) -> impl Iterator<Item = Point> {
        core::iter::from_fn(move || {
            let bit = bits.trailing_zeros();
            bits &= bits.checked_sub(1)?;
            Some(self.point(bit / LANE, (bit % LANE) as i8 - SIGHT as i8))
        })
    }

    /// The points outwards from the middle, each way, of the `line` that is one of
    /// [`Self::LINES`]. They go on until well off the board.
    pub(crate) fn rays(self, line: u64) -> [impl Iterator<Item = Point>; 2] {
        let line = line.trailing_zeros() / LANE;
        [-1, 1].map(|sign| (1..i8::MAX).map(move |steps| self.point(line, sign * steps)))
    }

    /// Keeps only those empty points that pass `test`.
    #[cold]
    pub(super) fn retain_empty(&mut self, test: impl Fn(Point) -> bool) {
        for bit in (0..u64::BITS).map(|bit| 1 << bit) {
            if !self.points(self.empty & bit).all(&test) {
                self.empty ^= bit;
            }
        }
    }

    #[inline]
    fn point(&self, line: u32, steps: i8) -> Point {
        let (dx, dy) = STEPS[line as usize];
        Point::new(
            self.middle.x().wrapping_add_signed(steps * dx),
            self.middle.y().wrapping_add_signed(steps * dy),
        )
    }
}
