//! Listing the groups of a grid.

use super::bits::{Bits, Window};
use super::cell_iter::CellIter;
use super::grid::Grid;
use super::group::Group;
use super::links::Links;
use super::planes::Planes;

/// The planes of a listing: the two of its [`Links`], and some cells of every group to come.
const UP: usize = 0;
const RIGHT: usize = 1;
const SEEDS: usize = 2;

/// The groups of a grid that have at least `min_group` tiles, in the order of their first seeds.
///
/// Nearly every group has one seed, so finding the next need not wait for this one's fill.
pub(super) struct Groups<'a, const LANE: usize, const WORDS: usize> {
    grid: &'a Grid<LANE, WORDS>,
    planes: Planes<LANE, WORDS>,
    /// No seed is left before this word.
    word: usize,
    /// The seeds that are left in it.
    rest: u64,
    /// Whether a group can reach a column to the left of its first seed.
    reaches_left: bool,
    min_group: usize,
}

impl<'a, const LANE: usize, const WORDS: usize> Groups<'a, LANE, WORDS> {
    #[inline(always)]
    pub(super) fn new(grid: &'a Grid<LANE, WORDS>, min_group: usize) -> Self {
        let links = grid.links();
        let seeds = links.firsts(grid.marks(&links, min_group));
        let mut planes = Planes::EMPTY;
        planes.write(UP, 0, links.up);
        planes.write(RIGHT, 0, links.right);
        planes.write(SEEDS, 0, seeds);
        Self {
            grid,
            planes,
            word: 0,
            rest: seeds.0[0],
            reaches_left: min_group > 2,
            min_group,
        }
    }

    #[inline(always)]
    fn links<const SPAN: usize>(&self, x: isize) -> Links<LANE, SPAN> {
        Links {
            up: self.planes.read(UP, x),
            right: self.planes.read(RIGHT, x),
        }
    }

    /// The group whose first seed is bit `seed`.
    #[inline(always)]
    fn fill(&mut self, seed: usize) -> Group {
        let margin = usize::from(self.reaches_left);
        let x = (seed / LANE) as isize - margin as isize;
        let (links, kind) = (self.links(x), self.grid.kind_of(seed));
        let first = Window::single(seed % LANE + margin * LANE);
        let cells = links.flood_from_first(first);
        let exits = links.right & Bits([Window::<LANE>::LAST_LANE]);
        let other_seeds = self.planes.read(SEEDS, x) ^ first;
        if (cells & (exits | other_seeds)).is_empty() {
            Group::new(kind, x, cells)
        } else {
            Group::new(kind, 0, self.fill_wide(x, cells))
        }
    }

    /// Carries a fill on from its window over the whole board, and drops the group's seeds.
    #[cold]
    #[inline(never)]
    fn fill_wide(&mut self, x: isize, window: Window<LANE>) -> Bits<LANE, WORDS> {
        let cells = self.links(0).flood(Bits::from_window(x, window));
        self.planes
            .write(SEEDS, 0, self.planes.read(SEEDS, 0) & !cells);
        self.rest &= !cells.word(self.word);
        cells
    }
}

impl<const LANE: usize, const WORDS: usize> Iterator for Groups<'_, LANE, WORDS> {
    type Item = Group;

    #[inline(always)]
    fn next(&mut self) -> Option<Group> {
        loop {
            while self.rest == 0 {
                if self.word + 1 == WORDS {
                    return None;
                }
                self.word += 1;
                self.rest = self.planes.word(SEEDS, self.word);
            }
            let seed = self.word % WORDS * 64 + self.rest.trailing_zeros() as usize;
            self.rest &= self.rest - 1;
            let group = self.fill(seed);
            if group.size() >= self.min_group {
                return Some(group);
            }
        }
    }
}

impl<const LANE: usize, const WORDS: usize> Grid<LANE, WORDS> {
    #[inline]
    pub(super) fn has_group(&self, min_group: usize) -> bool {
        !self.marks(&self.links(), min_group).is_empty()
            && (min_group <= 3 || Groups::new(self, min_group).next().is_some())
    }

    #[inline(always)]
    pub(super) fn poppable(&self, min_group: usize) -> CellIter<LANE, WORDS> {
        CellIter::new(match min_group {
            2 => self.paired(),
            _ => {
                // The copy lets the other arm's result stay in registers.
                let cells = self.in_groups(min_group);
                Bits::from_fn(|at| cells.0[at])
            }
        })
    }

    #[inline(never)]
    fn in_groups(&self, min_group: usize) -> Bits<LANE, WORDS> {
        let mut cells = Bits::EMPTY;
        for cell in Groups::new(self, min_group).flat_map(|group| group.cells()) {
            let index = Bits::<LANE, WORDS>::index(cell);
            cells.0[index / 64] |= 1 << (index % 64);
        }
        cells
    }
}
