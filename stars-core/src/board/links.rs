//! Which neighbours belong together, and the flood fill that follows them.

use super::bits::Bits;

/// The cells that a flood reached.
pub(super) enum Region<const LANE: usize, const WORDS: usize> {
    /// A few neighbouring columns, from bit `start` on.
    Window {
        start: usize,
        cells: u64,
    },
    Wide(Bits<LANE, WORDS>),
}

impl<const LANE: usize, const WORDS: usize> Region<LANE, WORDS> {
    #[inline]
    pub(super) fn count(&self) -> usize {
        match self {
            Self::Window { cells, .. } => cells.count_ones() as usize,
            Self::Wide(cells) => cells.count(),
        }
    }

    #[inline]
    pub(super) fn remove_from(&self, bits: &mut Bits<LANE, WORDS>) {
        match *self {
            Self::Window { start, cells } => bits.remove_window(start, cells),
            Self::Wide(cells) => *bits = *bits & !cells,
        }
    }
}

/// The cells that are joined to the one above, and those joined to the one on the right.
#[derive(Clone)]
pub(super) struct Links<const LANE: usize, const WORDS: usize> {
    up: Bits<LANE, WORDS>,
    right: Bits<LANE, WORDS>,
}

impl<const LANE: usize, const WORDS: usize> Links<LANE, WORDS> {
    /// Joins all neighbours among `cells`.
    #[inline]
    pub(super) fn among(cells: Bits<LANE, WORDS>) -> Self {
        let below_top = Bits([!Bits::<LANE, WORDS>::TOP; WORDS]);
        Self {
            up: cells & cells.down() & below_top,
            right: cells & cells.left(),
        }
    }

    /// Parts the neighbours of which only one is in `plane`.
    #[inline]
    pub(super) fn cut(&mut self, plane: Bits<LANE, WORDS>) {
        self.up = self.up & !(plane ^ plane.down());
        self.right = self.right & !(plane ^ plane.left());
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

    /// Cells with any link: the tiles of all groups of two or more.
    #[inline]
    pub(super) fn linked(&self) -> Bits<LANE, WORDS> {
        self.pair_starts() | self.up.up() | self.right.right()
    }

    /// Cells with two links or more. A group has some exactly if it has three tiles or more, and
    /// it reaches at most one column to the left of the least of them.
    #[inline]
    pub(super) fn hubs(&self) -> Bits<LANE, WORDS> {
        let (down, left) = (self.up.up(), self.right.right());
        (self.up & down) | (self.right & left) | ((self.up | down) & (self.right | left))
    }

    /// Everything that is linked to bit `seed`.
    ///
    /// Most groups are narrow, so the fill first runs in one word that holds the columns from
    /// `margin` to the left of the seed, and takes the whole board only if a link leads out.
    #[inline(always)]
    pub(super) fn flood(&self, seed: usize, margin: usize) -> Region<LANE, WORDS> {
        let start = (seed / LANE).saturating_sub(margin) * LANE;
        let (up, right) = (self.up.window(start), self.right.window(start));
        let grow = |cells: u64| {
            let tall = cells | ((cells & up) << 1) | ((cells >> 1) & up);
            tall | ((tall & right) << LANE) | ((tall >> LANE) & right)
        };
        // Two steps finish most groups, and cost less than a mispredicted exit from the loop.
        let mut cells = grow(grow(1 << (seed - start)));
        loop {
            let grown = grow(cells);
            if grown == cells {
                break;
            }
            cells = grown;
        }

        // Left of the first column this wraps round to the last, which has no link to the right.
        let before = start.wrapping_sub(LANE);
        let from_left = self.right.0[before / 64 % WORDS] >> (before % 64);
        let exits = (from_left & Bits::<LANE, WORDS>::FIRST_LANE) | (right & (!0 << (64 - LANE)));
        if cells & exits == 0 {
            Region::Window { start, cells }
        } else {
            Region::Wide(self.flood_wide(start, cells))
        }
    }

    /// Carries a fill on from its window over the whole board.
    #[inline(never)]
    fn flood_wide(&self, start: usize, window: u64) -> Bits<LANE, WORDS> {
        let mut unreached = !Bits::EMPTY;
        unreached.remove_window(start, window);
        let mut cells = !unreached;
        loop {
            let wide = cells | (cells & self.right).right() | (cells.left() & self.right);
            let grown = wide | (wide & self.up).up() | (wide.down() & self.up);
            if (grown ^ cells).is_empty() {
                return cells;
            }
            cells = grown;
        }
    }
}
