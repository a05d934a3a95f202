//! The tiles of a board as bit planes, for one class of sizes.

use super::bits::{Bits, Window};
use super::cell::{Cell, Kind};
use super::code::Code;
use super::column::Column;
use super::links::Links;
use super::planes::Planes;

/// Each cell holds a [`Code`], a bit in each plane. Cells beyond the board's edges are empty,
/// and callers pass none of them.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(align(8))]
pub(super) struct Grid<const LANE: usize, const WORDS: usize> {
    pub(super) planes: Planes<LANE, WORDS>,
}

impl<const LANE: usize, const WORDS: usize> Grid<LANE, WORDS> {
    pub(super) const EMPTY: Self = Self {
        planes: Planes::EMPTY,
    };

    pub(super) fn fits(width: u8, height: u8) -> bool {
        usize::from(width) * LANE <= WORDS * 64 && usize::from(height) <= LANE
    }

    #[inline(always)]
    fn code_at(&self, index: usize) -> Code {
        let word = |plane| self.planes.word(plane, index / 64);
        Code::at([word(0), word(1), word(2), word(3)], index)
    }

    /// The kind of bit `index`, which has a tile.
    #[inline(always)]
    pub(super) fn kind_of(&self, index: usize) -> Kind {
        Kind(self.code_at(index).index())
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> Option<Kind> {
        self.code_at(Bits::<LANE, WORDS>::index(cell)).tile()
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Cell, tile: Option<Kind>) {
        let index = Bits::<LANE, WORDS>::index(cell);
        for (plane, spread) in Code::of(tile).0.into_iter().enumerate() {
            let word = self.planes.word(plane, index / 64);
            let change = (word ^ spread) & (1 << (index % 64));
            self.planes.set_word(plane, index / 64, word ^ change);
        }
    }

    #[inline]
    pub(super) fn column(&self, x: u8) -> Column {
        let (at, shift) = (usize::from(x) * LANE / 64, usize::from(x) * LANE % 64);
        let lane = |plane| (self.planes.word(plane, at) >> shift) & Window::<LANE>::FIRST_LANE;
        Column([0, 1, 2, 3].map(|plane| lane(plane) as u32))
    }

    #[inline]
    pub(super) fn set_column(&mut self, x: u8, column: Column) {
        let (at, shift) = (usize::from(x) * LANE / 64, usize::from(x) * LANE % 64);
        let others = !(Window::<LANE>::FIRST_LANE << shift);
        for (plane, lane) in column.0.into_iter().enumerate() {
            let word = (self.planes.word(plane, at) & others) | (u64::from(lane) << shift);
            self.planes.set_word(plane, at, word);
        }
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> Bits<LANE, WORDS> {
        self.planes.union(0)
    }

    /// The cells that hold `code`, in the columns from `x` on.
    #[inline(always)]
    pub(super) fn cells_of<const SPAN: usize>(&self, code: Code, x: isize) -> Bits<LANE, SPAN> {
        let others = |plane| self.planes.read(plane, x) ^ Bits::repeat(code.0[plane]);
        !((others(0) | others(1)) | (others(2) | others(3)))
    }

    /// The cells whose code is not that of the cell above, and the top row.
    #[inline(always)]
    fn unlike_above(&self) -> Bits<LANE, WORDS> {
        let mut unlike = Bits::repeat(Window::<LANE>::TOP);
        for number in 0..4 {
            let plane = self.planes.read(number, 0);
            unlike = unlike | (plane ^ plane.down());
        }
        unlike
    }

    /// The cells whose code is not that of the cell `step` columns to the right.
    #[inline(always)]
    fn unlike_beside(&self, step: isize) -> Bits<LANE, WORDS> {
        let mut unlike = Bits::EMPTY;
        for plane in 0..4 {
            unlike = unlike | (self.planes.read(plane, 0) ^ self.planes.read(plane, step));
        }
        unlike
    }

    /// Joins the neighbours of one kind.
    #[inline(always)]
    pub(super) fn links(&self) -> Links<LANE, WORDS> {
        Links {
            up: self.occupied() & !self.unlike_above(),
            right: self.occupied() & !self.unlike_beside(1),
        }
    }

    /// The tiles of all groups of two or more.
    #[inline(always)]
    pub(super) fn paired(&self) -> Bits<LANE, WORDS> {
        let unlike_below = self.unlike_above().up() | Bits::repeat(1);
        let lone =
            self.unlike_beside(-1) & self.unlike_beside(1) & self.unlike_above() & unlike_below;
        self.occupied() & !lone
    }

    /// Some cells of every group of `min_group` tiles. Up to a `min_group` of 3, no other group
    /// has any.
    #[inline(always)]
    pub(super) fn marks(&self, links: &Links<LANE, WORDS>, min_group: usize) -> Bits<LANE, WORDS> {
        match min_group {
            0 | 1 => self.occupied(),
            2 => links.pair_starts(),
            _ => links.hubs(),
        }
    }

    pub(super) fn cohesion(&self, kind: Kind) -> (usize, usize) {
        let lone = self.occupied() & !self.paired();
        let tiles = self.cells_of::<WORDS>(Code::of(Some(kind)), 0);
        (lone.count(), Links::among(tiles).count())
    }
}
