//! Tiles falling and columns closing, on bit planes.

use super::bits::Bits;
use super::planes::{Planes, Tidiness};

impl<const LANE: usize, const WORDS: usize> Planes<LANE, WORDS> {
    const TOP: u64 = Bits::<LANE, WORDS>::TOP;
    const BOTTOM: u64 = Bits::<LANE, WORDS>::BOTTOM;

    /// Takes `cells` out of the columns from `x` on and lets all tiles fall. If `collapse` is set,
    /// empty columns close.
    #[inline(always)]
    pub(super) fn remove<const SPAN: usize>(
        &mut self,
        x: isize,
        cells: Bits<LANE, SPAN>,
        collapse: bool,
    ) {
        // On a board that was tidy, as nearly all are, nothing beyond these columns needs a look.
        let goal = if collapse {
            Tidiness::Closed
        } else {
            Tidiness::Settled
        };
        let was_tidy = self.known >= goal || self.is_tidy(collapse);

        let mut planes = [!cells; 4];
        for (number, plane) in planes.iter_mut().enumerate() {
            *plane = *plane & self.read(number, x);
        }
        let mut holes = cells;
        loop {
            // Three rounds finish most pops, and cost less than a mispredicted exit from the loop.
            for _ in 0..3 {
                Self::close_lowest(&mut holes, &mut planes);
            }
            if holes.is_empty() {
                break;
            }
        }
        for (number, &plane) in planes.iter().enumerate() {
            self.write(number, x, plane);
        }

        if !was_tidy {
            self.settle();
        }
        let left = planes[0] | planes[1] | planes[2] | planes[3];
        let emptied = cells & !left & Bits::repeat(Self::BOTTOM);
        if collapse && !(was_tidy && emptied.is_empty()) {
            self.close_columns();
        }
        self.known = goal;
    }

    /// Whether no tile floats and, if `collapse` is set, no column stands beyond an empty one.
    #[inline(never)]
    fn is_tidy(&self, collapse: bool) -> bool {
        let occupied = self.union::<WORDS>(0);
        let afloat = occupied.down() & Bits::repeat(!Self::TOP);
        let apart = self.union(1) & Bits::repeat(if collapse { Self::BOTTOM } else { 0 });
        ((afloat | apart) & !occupied).is_empty()
    }

    /// Lowers by a row all that is above the lowest of each column's `holes`.
    #[inline(always)]
    fn close_lowest<const SPAN: usize>(
        holes: &mut Bits<LANE, SPAN>,
        planes: &mut [Bits<LANE, SPAN>; 4],
    ) {
        for (at, holes) in holes.0.iter_mut().enumerate() {
            // The top bit keeps the borrow of a column with no hole inside its lane.
            let stops = *holes | Self::TOP;
            let borrowed = stops - Self::BOTTOM;
            *holes = (*holes & borrowed) >> 1;
            for plane in &mut *planes {
                plane.0[at] -= (plane.0[at] & !(stops ^ borrowed)) >> 1;
            }
        }
    }

    #[inline(never)]
    pub(super) fn settle(&mut self) {
        for x in (0..WORDS).map(|at| (at * 64 / LANE) as isize) {
            let mut planes = [0, 1, 2, 3].map(|number| self.read::<1>(number, x));
            loop {
                let mut gaps = !(planes[0] | planes[1] | planes[2] | planes[3]);
                if (gaps & (!gaps).down()).0[0] & !Self::TOP == 0 {
                    break;
                }
                Self::close_lowest(&mut gaps, &mut planes);
            }
            for (number, plane) in planes.into_iter().enumerate() {
                self.write(number, x, plane);
            }
        }
    }

    #[inline(never)]
    pub(super) fn close_columns(&mut self) {
        let mut columns = self.union::<WORDS>(0).lanes_in_use();
        // While some column stands beyond the first gap.
        while columns & (columns + 1) != 0 {
            let gap = columns.trailing_ones();
            let staying = Bits::<LANE, WORDS>::before(gap as usize * LANE);
            for plane in 0..4 {
                let closed = (self.read(plane, 0) & staying) | (self.read(plane, 1) & !staying);
                self.write(plane, 0, closed);
            }
            let beyond = columns & (columns + 1);
            columns = (columns ^ beyond) | (beyond >> 1);
        }
    }
}
