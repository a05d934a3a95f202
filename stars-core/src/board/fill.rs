//! Finding and popping the group of one cell.

use super::bits::{Bits, Window};
use super::cell::{Cell, Kind};
use super::code::Code;
use super::grid::Grid;
use super::group::Group;
use super::links::Links;

/// How far the fill of a group has got in one window.
#[derive(Clone, Copy)]
struct Fill<const LANE: usize> {
    /// The window's first column.
    x: isize,
    cells: Window<LANE>,
    goes_left: bool,
    is_whole: bool,
}

impl<const LANE: usize, const WORDS: usize> Grid<LANE, WORDS> {
    #[inline(always)]
    pub(super) fn group_at(&self, cell: Cell) -> Option<Group> {
        let (kind, fill) = self.fill(cell)?;
        Some(if fill.is_whole {
            Group::new(kind, fill.x, fill.cells)
        } else {
            Group::new(kind, 0, self.fill_wide(cell, kind, fill.x, fill.cells))
        })
    }

    /// Removes the group at `cell` if it has `min_group` tiles, and lets the tiles fall. If
    /// `collapse` is set, empty columns then close.
    #[inline(always)]
    pub(super) fn pop(&mut self, cell: Cell, min_group: usize, collapse: bool) -> Option<Group> {
        let (kind, fill) = self.fill(cell)?;
        let pops = |group: &Group| group.size() >= min_group;
        if fill.is_whole {
            let group = Some(Group::new(kind, fill.x, fill.cells)).filter(pops)?;
            self.planes.remove(fill.x, fill.cells, collapse);
            Some(group)
        } else {
            let cells = self.fill_wide(cell, kind, fill.x, fill.cells);
            let group = Some(Group::new(kind, 0, cells)).filter(pops)?;
            self.remove_wide(&cells, collapse);
            Some(group)
        }
    }

    #[inline(never)]
    fn remove_wide(&mut self, cells: &Bits<LANE, WORDS>, collapse: bool) {
        self.planes.remove(0, *cells, collapse);
    }

    /// Fills a window around `cell` and, if the group goes on, one that is moved towards the rest.
    #[inline(always)]
    fn fill(&self, cell: Cell) -> Option<(Kind, Fill<LANE>)> {
        let (span, columns) = (Window::<LANE>::COLUMNS, Bits::<LANE, WORDS>::COLUMNS);
        let margin = span / 2 - 1;
        // The remainder, like the clamp below, only shows the compiler that `x` indexes safely.
        let x = (usize::from(cell.x()) % columns) as isize - margin as isize;
        let seed = margin * LANE + usize::from(cell.y());
        let word = |plane| self.planes.read::<1>(plane, x).0[0];
        let code = Code::at([word(0), word(1), word(2), word(3)], seed);
        let kind = code.tile()?;
        let fill = self.grow(code, x, Window::single(seed));
        if fill.is_whole {
            return Some((kind, fill));
        }

        let Bits([found]) = fill.cells;
        let lanes = |bits: u32| (bits as usize / LANE) as isize;
        let step = if fill.goes_left {
            -lanes(found.leading_zeros())
        } else {
            lanes(found.trailing_zeros())
        };
        let x = (x + step).clamp(1 - span as isize, columns as isize - 1);
        let found = Bits([found.rotate_right((step * LANE as isize) as u32)]);
        Some((kind, self.grow(code, x, found)))
    }

    /// A fixed number of steps, which finish most groups with no branch to mispredict.
    #[inline(always)]
    fn grow(&self, code: Code, x: isize, cells: Window<LANE>) -> Fill<LANE> {
        let tiles = self.cells_of(code, x);
        let taller = |cells: Window<LANE>| (cells | cells.up() | cells.down()) & tiles;
        let wider = |cells: Window<LANE>| (cells | cells.left() | cells.right()) & tiles;
        let cells = taller(wider(taller(wider(taller(cells)))));

        let missed = (cells.up() | cells.down() | cells.left() | cells.right()) & tiles & !cells;
        let left = self.cells_of(code, x - 1) & Bits([Window::<LANE>::FIRST_LANE]);
        let right = self.cells_of(code, x + 1) & Bits([Window::<LANE>::LAST_LANE]);
        // The steps join the top of a lane to the bottom of the next, so a top tile spoils them.
        let top = Bits([Window::<LANE>::TOP]);
        Fill {
            x,
            cells,
            goes_left: !(cells & left).is_empty(),
            is_whole: (missed | (cells & (left | right | top))).is_empty(),
        }
    }

    /// Carries a fill from `cell` on from its window over the whole board.
    #[cold]
    #[inline(never)]
    fn fill_wide(
        &self,
        cell: Cell,
        kind: Kind,
        x: isize,
        window: Window<LANE>,
    ) -> Bits<LANE, WORDS> {
        let is_spoilt = window.0[0] & Window::<LANE>::TOP != 0;
        let found = if is_spoilt {
            Bits::single(Bits::<LANE, WORDS>::index(cell))
        } else {
            Bits::from_window(x, window)
        };
        Links::among(self.cells_of(Code::of(Some(kind)), 0)).flood(found)
    }
}
