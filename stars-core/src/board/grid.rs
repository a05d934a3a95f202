//! The tiles of a board as bit planes, for one class of sizes.

use super::bits::Bits;
use super::cell::{Cell, Kind};
use super::cell_iter::CellIter;
use super::column::Column;
use super::group::Group;
use super::links::{Links, Region};

/// Each cell holds a four-bit code, a bit in each plane: 0 for empty, or its kind's index plus 1.
/// Cells beyond the board's edges are empty, and callers pass none of them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Grid<const LANE: usize, const WORDS: usize> {
    planes: [Bits<LANE, WORDS>; 4],
}

/// All ones if `code` has a bit in plane number `plane`, or else zero.
#[inline]
fn spread(code: u8, plane: usize) -> u64 {
    u64::from((code >> plane) & 1).wrapping_neg()
}

impl<const LANE: usize, const WORDS: usize> Grid<LANE, WORDS> {
    pub(super) const EMPTY: Self = Self {
        planes: [Bits::EMPTY; 4],
    };

    pub(super) fn fits(width: u8, height: u8) -> bool {
        usize::from(width) * LANE <= WORDS * 64 && usize::from(height) <= LANE
    }

    #[inline]
    fn kind_at(&self, index: usize) -> Option<Kind> {
        let bit = |plane: &Bits<LANE, WORDS>| (plane.0[index / 64 % WORDS] >> (index % 64)) & 1;
        let planes = self.planes.iter().rev();
        let code = planes.fold(0, |code, plane| code * 2 + bit(plane));
        (code as u8).checked_sub(1).map(Kind)
    }

    #[inline]
    pub(super) fn get(&self, cell: Cell) -> Option<Kind> {
        self.kind_at(Bits::<LANE, WORDS>::index(cell))
    }

    #[inline]
    pub(super) fn set(&mut self, cell: Cell, tile: Option<Kind>) {
        let index = Bits::<LANE, WORDS>::index(cell);
        let code = tile.map_or(0, |kind| kind.index() + 1);
        for (number, plane) in self.planes.iter_mut().enumerate() {
            let word = &mut plane.0[index / 64];
            *word ^= (*word ^ spread(code, number)) & (1 << (index % 64));
        }
    }

    #[inline]
    pub(super) fn column(&self, x: u8) -> Column {
        let (at, shift) = (
            usize::from(x) * LANE / 64 % WORDS,
            usize::from(x) * LANE % 64,
        );
        let lane =
            |number: usize| (self.planes[number].0[at] >> shift) & Bits::<LANE, WORDS>::FIRST_LANE;
        Column([0, 1, 2, 3].map(|number| lane(number) as u32))
    }

    #[inline]
    pub(super) fn set_column(&mut self, x: u8, column: Column) {
        let (at, shift) = (
            usize::from(x) * LANE / 64 % WORDS,
            usize::from(x) * LANE % 64,
        );
        let others = !(Bits::<LANE, WORDS>::FIRST_LANE << shift);
        for (plane, lane) in self.planes.iter_mut().zip(column.0) {
            plane.0[at] = (plane.0[at] & others) | (u64::from(lane) << shift);
        }
    }

    #[inline]
    pub(super) fn occupied(&self) -> Bits<LANE, WORDS> {
        let [a, b, c, d] = self.planes;
        a | b | c | d
    }

    #[inline]
    fn tiles_of(&self, kind: Kind) -> Bits<LANE, WORDS> {
        let mut others = Bits::EMPTY;
        for (number, &plane) in self.planes.iter().enumerate() {
            others = others | (plane ^ Bits([spread(kind.index() + 1, number); WORDS]));
        }
        !others
    }

    #[inline(always)]
    fn region_at(&self, cell: Cell) -> Option<(Kind, Region<LANE, WORDS>)> {
        let kind = self.get(cell)?;
        let seed = Bits::<LANE, WORDS>::index(cell);
        Some((kind, Links::among(self.tiles_of(kind)).flood(seed, 1)))
    }

    #[inline]
    pub(super) fn group_at(&self, cell: Cell) -> Option<Group> {
        let (kind, region) = self.region_at(cell)?;
        Some(Group::new(kind, &region))
    }

    /// Joins the neighbours of one kind.
    #[inline(always)]
    fn links(&self) -> Links<LANE, WORDS> {
        let mut links = Links::among(self.occupied());
        for &plane in &self.planes {
            links.cut(plane);
        }
        links
    }

    #[inline(always)]
    pub(super) fn poppable(&self, min_group: usize) -> CellIter<LANE, WORDS> {
        CellIter::new(match min_group {
            2 => self.links().linked(),
            _ => self.in_groups(min_group),
        })
    }

    #[inline(never)]
    fn in_groups(&self, min_group: usize) -> Bits<LANE, WORDS> {
        let mut cells = Bits::EMPTY;
        for cell in self.groups(min_group).flat_map(|group| group.cells()) {
            let index = Bits::<LANE, WORDS>::index(cell);
            cells.0[index / 64] |= 1 << (index % 64);
        }
        cells
    }

    #[inline(always)]
    pub(super) fn groups(&self, min_group: usize) -> Groups<'_, LANE, WORDS> {
        let links = self.links();
        let (seeds, margin) = match min_group {
            0 | 1 => (self.occupied(), 0),
            2 => (links.pair_starts(), 0),
            _ => (links.hubs(), 1),
        };
        Groups {
            grid: self,
            links,
            seeds,
            word: 0,
            margin,
            min_group,
        }
    }

    pub(super) fn cohesion(&self, kind: Kind) -> (usize, usize) {
        let lone = self.occupied() & !self.links().linked();
        (lone.count(), Links::among(self.tiles_of(kind)).count())
    }

    #[inline]
    pub(super) fn has_group(&self, min_group: usize) -> bool {
        let mut groups = self.groups(min_group);
        // Up to three tiles the seeds are exact, and nothing needs to be filled.
        !groups.seeds.is_empty() && (min_group <= 3 || groups.next().is_some())
    }

    #[inline]
    pub(super) fn pop(&mut self, cell: Cell, min_group: usize) -> Option<Group> {
        let (kind, region) = self.region_at(cell)?;
        let group = Group::new(kind, &region);
        if group.size() < min_group {
            return None;
        }
        for plane in &mut self.planes {
            region.remove_from(plane);
        }
        self.settle();
        Some(group)
    }

    /// Each round closes the lowest gap of every column. All words go together, since a branch for
    /// each would be mispredicted.
    #[inline]
    pub(super) fn settle(&mut self) {
        loop {
            let mut afloat = 0;
            for at in 0..WORDS {
                let mut words = [0, 1, 2, 3].map(|number| self.planes[number].0[at]);
                let mut occupied = words[0] | words[1] | words[2] | words[3];
                for _ in 0..2 {
                    let falling = Self::falling(occupied);
                    let lower = |word: u64| word - ((word & falling) >> 1);
                    (words, occupied) = (words.map(lower), lower(occupied));
                }
                afloat |= Self::falling(occupied);
                for (plane, word) in self.planes.iter_mut().zip(words) {
                    plane.0[at] = word;
                }
            }
            if afloat == 0 {
                break;
            }
        }
    }

    /// The tiles of a word that are above a gap.
    #[inline(always)]
    fn falling(occupied: u64) -> u64 {
        // The top bit keeps the borrow of a full column inside its lane.
        let gaps = !occupied | Bits::<LANE, WORDS>::TOP;
        occupied & !(gaps ^ (gaps - Bits::<LANE, WORDS>::BOTTOM))
    }

    #[inline]
    pub(super) fn close_settled_columns(&mut self) {
        let feet = self.occupied() & Bits([Bits::<LANE, WORDS>::BOTTOM; WORDS]);
        if !(feet.left() & !feet).is_empty() {
            self.close_columns();
        }
    }

    pub(super) fn close_columns(&mut self) {
        let mut columns = self.occupied().lanes_in_use();
        // While some column stands beyond the first gap.
        while columns & (columns + 1) != 0 {
            let gap = columns.trailing_ones();
            let staying = Bits::before(gap as usize * LANE);
            for plane in &mut self.planes {
                *plane = (*plane & staying) | (plane.left() & !staying);
            }
            let beyond = columns & (columns + 1);
            columns = (columns ^ beyond) | (beyond >> 1);
        }
    }
}

/// The groups of a grid that have at least `min_group` tiles.
pub(super) struct Groups<'a, const LANE: usize, const WORDS: usize> {
    grid: &'a Grid<LANE, WORDS>,
    links: Links<LANE, WORDS>,
    /// Some cells of every group that is still to come.
    seeds: Bits<LANE, WORDS>,
    /// No seed is left before this word.
    word: usize,
    /// How many columns a group can reach to the left of its first seed.
    margin: usize,
    min_group: usize,
}

impl<const LANE: usize, const WORDS: usize> Iterator for Groups<'_, LANE, WORDS> {
    type Item = Group;

    #[inline(always)]
    fn next(&mut self) -> Option<Group> {
        loop {
            let seeds = *self.seeds.0.get(self.word)?;
            if seeds == 0 {
                self.word += 1;
                continue;
            }
            let seed = self.word * 64 + seeds.trailing_zeros() as usize;
            let region = self.links.flood(seed, self.margin);
            region.remove_from(&mut self.seeds);
            if region.count() >= self.min_group {
                return Some(Group::new(self.grid.kind_at(seed)?, &region));
            }
        }
    }
}
