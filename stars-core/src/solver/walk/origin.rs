//! The first board, on which every later one is just the set of tiles that are left.

use super::packing::{count, pack, unpack};
use super::tiles::Tiles;
use crate::board::{Board, Cell};
use crate::solver::columns::{KINDS, Lane};

#[derive(Clone, Copy, Debug)]
pub(super) struct Group<L, const N: usize> {
    pub(super) tiles: Tiles<L, N>,
    pub(super) size: usize,
}

/// A bit for each column that takes up room.
#[derive(Clone, Copy)]
struct Standing(u64);

impl Standing {
    /// The next column to the left. Off the board, it is beyond every index.
    #[inline(always)]
    fn west_of(self, x: usize) -> usize {
        63_usize.wrapping_sub((self.0 & ((1 << x) - 1)).leading_zeros() as usize)
    }

    /// The same to the right.
    #[inline(always)]
    fn east_of(self, x: usize) -> usize {
        (self.0 & !1 << x).trailing_zeros() as usize
    }
}

#[derive(Clone, Debug)]
pub(super) struct Origin<L, const N: usize> {
    pub(super) tiles: Tiles<L, N>,
    /// By column and row.
    kinds: [[u8; N]; N],
    by_kind: [Tiles<L, N>; KINDS],
    /// The columns that stay when they are empty.
    lasting: u32,
}

impl<L: Lane, const N: usize> Origin<L, N> {
    pub(super) fn of(board: &Board, collapse: bool) -> Self {
        let mut origin = Self {
            tiles: Tiles::NONE,
            kinds: [[0; N]; N],
            by_kind: [Tiles::NONE; KINDS],
            lasting: if collapse { 0 } else { u32::MAX >> (32 - N) },
        };
        for (cell, kind) in board.tiles() {
            let x = usize::from(cell.x());
            let tile = Tiles::in_column(x, L::BOTTOM << cell.y().into());
            let fellows = &mut origin.by_kind[usize::from(kind.index())];
            (*fellows, origin.tiles) = (*fellows ^ tile, origin.tiles ^ tile);
            origin.kinds[x][usize::from(cell.y())] = kind.index();
        }
        origin
    }

    #[inline(always)]
    fn standing(&self, left: &Tiles<L, N>) -> Standing {
        Standing((left.columns() | self.lasting).into())
    }

    /// Where the tile of column `x` and row `y` now lies, among those that are `left`.
    pub(super) fn cell_of(&self, left: &Tiles<L, N>, (x, y): (usize, u32)) -> Cell {
        let before = self.standing(left).0 & ((1 << x) - 1);
        let beneath = left.0[x] & ((L::BOTTOM << y) - L::BOTTOM);
        Cell::new(before.count_ones() as u8, count(beneath) as u8)
    }

    /// The tile that now lies in `cell`, which must hold one.
    pub(super) fn tile_in(&self, left: &Tiles<L, N>, cell: Cell) -> (usize, u32) {
        let column = unpack(1 << cell.x(), self.standing(left).0 as u32);
        let x = column.trailing_zeros() as usize;
        (x, unpack(L::BOTTOM << cell.y().into(), left.0[x]).lowest())
    }

    /// The group of a tile that is `left`, however small.
    #[inline(always)]
    pub(super) fn group(&self, left: &Tiles<L, N>, (mut x, y): (usize, u32)) -> Group<L, N> {
        let (standing, tile) = (self.standing(left), L::BOTTOM << y);
        let kind = &self.by_kind[usize::from(self.kinds[x % N][y as usize % N])];
        let fellows = |x: usize| fallen(kind, left, x);
        let mut entering = L::BOTTOM << count(left.0[x % N] & (tile - L::BOTTOM)) as u32;
        let mut own = fellows(x);
        let (mut west, mut east) = (fellows(standing.west_of(x)), fellows(standing.east_of(x)));
        if entering & (west | east | own << 1 | own >> 1) == L::NONE {
            let tiles = Tiles::in_column(x, tile);
            return Group { tiles, size: 1 };
        }

        let (mut cells, mut last) = ([L::NONE; N], x);
        let (mut tiles, mut size) = (Tiles::NONE, 0);
        loop {
            let added = runs(entering, own) & !cells[x % N];
            let reached = cells[x % N] | added;
            cells[x % N] = reached;
            size += count(added);
            tiles = tiles ^ Tiles::in_column(x, unpack(added, left.0[x % N]));
            let before = standing.west_of(x);
            entering = reached & west & !cells[before % N];
            if entering != L::NONE {
                x = before;
                (west, own, east) = (fellows(standing.west_of(x)), west, own);
                continue;
            }
            entering = reached & east;
            if entering == L::NONE && x == last {
                return Group { tiles, size };
            }
            x = standing.east_of(x);
            last = last.max(x);
            (west, own, east) = (own, east, fellows(standing.east_of(x)));
        }
    }

    /// The tiles, `left` or not, on which it depends that `group` is a group: those in it, round
    /// it and beneath these.
    pub(super) fn support(&self, left: &Tiles<L, N>, group: &Tiles<L, N>) -> Tiles<L, N> {
        let (standing, columns) = (self.standing(left), group.columns());
        let first = standing.west_of(columns.lowest() as usize);
        let last = standing.east_of(columns.highest() as usize).min(N - 1);
        let mut support = Tiles::NONE;
        let mut west = L::NONE;
        for x in if first < N { first } else { 0 }..last + 1 {
            if left.0[x] == L::NONE {
                support.0[x] = !L::NONE;
                continue;
            }
            let own = fallen(group, left, x);
            let rim = own << 1 | own | west | fallen(group, left, standing.east_of(x));
            // Where the rim is above the column, any tile that stayed could fill it.
            let top = unpack(L::BOTTOM << rim.highest(), left.0[x]);
            support.0[x] = if top == L::NONE {
                !top
            } else {
                top | (top - L::BOTTOM)
            };
            west = own;
        }
        support
    }
}

/// The rows in which some `tiles` of column `x` now lie.
#[inline(always)]
fn fallen<L: Lane, const N: usize>(tiles: &Tiles<L, N>, left: &Tiles<L, N>, x: usize) -> L {
    let is_on_board = if x < N { !L::NONE } else { L::NONE };
    pack(tiles.0[x % N], left.0[x % N]) & is_on_board
}

/// `cells` and all of their `fellows` that join them within the column.
#[inline(always)]
fn runs<L: Lane>(mut cells: L, fellows: L) -> L {
    let grow = |cells: L| (cells | cells << 1 | cells >> 1) & fellows;
    loop {
        let grown = grow(grow(cells));
        cells = grow(grown);
        if cells == grown {
            return cells;
        }
    }
}
