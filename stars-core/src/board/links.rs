//! Which neighbours belong together, and the flood fill that follows them.

use super::bits::Bits;

/// The cells that are joined to the one above, and those joined to the one on the right.
#[derive(Clone, Copy)]
pub(super) struct Links<const LANE: usize, const WORDS: usize> {
    pub(super) up: Bits<LANE, WORDS>,
    pub(super) right: Bits<LANE, WORDS>,
}

impl<const LANE: usize, const WORDS: usize> Links<LANE, WORDS> {
    /// Joins all neighbours among `cells`.
    #[inline]
    pub(super) fn among(cells: Bits<LANE, WORDS>) -> Self {
        Self {
            up: cells & cells.down() & Bits::repeat(!Bits::<LANE, WORDS>::TOP),
            right: cells & cells.left(),
        }
    }

    #[inline]
    pub(super) fn count(&self) -> usize {
        self.up.count() + self.right.count()
    }

    /// Cells with a link up or right. A group has some exactly if it has two tiles or more, and
    /// its least cell is one of them.
    #[inline]
    pub(super) fn pair_starts(&self) -> Bits<LANE, WORDS> {
        self.up | self.right
    }

    /// Cells with two links or more. A group has some exactly if it has three tiles or more, and
    /// it reaches at most one column to the left of the least of them.
    #[inline]
    pub(super) fn hubs(&self) -> Bits<LANE, WORDS> {
        let (down, left) = (self.up.up(), self.right.right());
        (self.up & down) | (self.right & left) | ((self.up | down) & (self.right | left))
    }

    /// The least of each group's `cells`, and seldom another. It drops those from which a step
    /// down, or up to two steps up and one left, lead to a lesser one.
    #[inline]
    pub(super) fn firsts(&self, cells: Bits<LANE, WORDS>) -> Bits<LANE, WORDS> {
        let mut later = (cells & self.right).right();
        for _ in 0..2 {
            later = later | (later.down() & self.up);
        }
        cells & !(later | (cells & self.up).up())
    }

    /// `cells` and their linked neighbours above and below.
    #[inline(always)]
    fn taller(&self, cells: Bits<LANE, WORDS>) -> Bits<LANE, WORDS> {
        cells | (cells & self.up).up() | (cells.down() & self.up)
    }

    /// `cells` and their linked neighbours on both sides.
    #[inline(always)]
    fn wider(&self, cells: Bits<LANE, WORDS>) -> Bits<LANE, WORDS> {
        cells | (cells & self.right).right() | (cells.left() & self.right)
    }

    /// Whether a link leads out of `cells`.
    #[inline(always)]
    fn leave(&self, cells: Bits<LANE, WORDS>) -> bool {
        !(((cells ^ cells.down()) & self.up) | ((cells ^ cells.left()) & self.right)).is_empty()
    }

    /// Everything that is linked to `cells`.
    #[inline(always)]
    pub(super) fn flood(&self, mut cells: Bits<LANE, WORDS>) -> Bits<LANE, WORDS> {
        loop {
            cells = self.taller(self.wider(self.taller(self.wider(cells))));
            if !self.leave(cells) {
                return cells;
            }
        }
    }

    /// [`flood`](Self::flood) from one cell, quickest if that is the least of its group. A link
    /// out of the last column is not followed.
    #[inline(always)]
    pub(super) fn flood_from_first(mut self, first: Bits<LANE, WORDS>) -> Bits<LANE, WORDS> {
        self.right.0[WORDS - 1] &= !Bits::<LANE, WORDS>::LAST_LANE;
        // The carry of a sum runs up the whole column.
        let run = Bits::from_fn(|at| first.0[at] | ((first.0[at] + self.up.0[at]) ^ self.up.0[at]));
        let advance = |cells: Bits<LANE, WORDS>| self.taller(cells | (cells & self.right).right());
        // These steps finish most groups, and cost less than a mispredicted exit from the loop.
        let mut cells = self.wider(advance(advance(run)));
        while self.leave(cells) {
            cells = self.wider(self.taller(cells));
        }
        cells
    }
}
