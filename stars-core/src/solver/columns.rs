//! The board as the search stores it: each column in four bit planes.

use core::array;
use core::cmp::Reverse;
use core::fmt::Debug;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use bytemuck::Pod;
use rand::Rng;

use super::schedule::below;
use crate::board::{Board, Kind};

/// By how many 256ths a pass may overrate the count of a kind. The trainers play by it too.
const APPEAL_SPREAD: u64 = 64;

/// The most kinds on a board.
pub(super) const KINDS: usize = Kind::COUNT as usize;

/// The number of tiles of each kind.
pub(super) fn counts(board: &Board) -> [usize; KINDS] {
    let mut counts = [0; KINDS];
    for (_, kind) in board.tiles() {
        counts[usize::from(kind.index())] += 1;
    }
    counts
}

/// One bit for each cell of a column, bottom first.
pub(super) trait Lane:
    Pod
    + Debug
    + Default
    + Eq
    + From<u8>
    + Into<u32>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const BOTTOM: Self;

    fn count(self) -> i16;

    /// These cells and all below them.
    fn filled_down(self) -> Self;

    /// The row of the lowest cell.
    #[inline]
    fn lowest(self) -> u32 {
        self.into().trailing_zeros()
    }

    /// The row of the highest cell, or 0.
    #[inline]
    fn highest(self) -> u32 {
        (self.into() | 1).ilog2()
    }
}

macro_rules! lanes {
    ($($word:ty),*) => {$(
        impl Lane for $word {
            const NONE: Self = 0;
            const BOTTOM: Self = 1;

            #[inline]
            fn count(self) -> i16 {
                self.count_ones() as i16
            }

            #[inline]
            fn filled_down(self) -> Self {
                (0..Self::BITS.ilog2()).fold(self, |cells, round| cells | cells >> (1 << round))
            }
        }
    )*};
}
lanes!(u16, u32);

/// Both halves of a product, so that every bit of `word` reaches every bit of the result.
#[inline]
pub(super) fn fold(word: u64, factor: u64) -> u64 {
    let product = u128::from(word) * u128::from(factor);
    product as u64 ^ (product >> 64) as u64
}

/// Plane `b` holds bit `b` of each tile's kind plus one, so an empty cell is in no plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Column<L>([L; 4]);

impl<L: Lane> Column<L> {
    pub(super) const EMPTY: Self = Self([L::NONE; 4]);

    /// Puts a tile in an empty cell.
    pub(super) fn put(&mut self, y: u32, kind: usize) {
        for (bit, plane) in self.0.iter_mut().enumerate() {
            if (kind + 1) >> bit & 1 == 1 {
                *plane = *plane | L::BOTTOM << y;
            }
        }
    }

    /// The kind of the tile in row `y`, which must hold one.
    #[inline]
    pub(super) fn kind_at(self, y: u32) -> usize {
        let bit = |bit: usize| (self.0[bit].into() >> y & 1) << bit;
        (bit(0) | bit(1) | bit(2) | bit(3)) as usize - 1
    }

    #[inline]
    pub(super) fn occupied(self) -> L {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// The tiles that `other` has too.
    #[inline]
    fn shared_with(self, other: Self) -> L {
        self.occupied() & !Self(array::from_fn(|bit| self.0[bit] ^ other.0[bit])).occupied()
    }

    /// The cells of each of the first `K` kinds.
    #[inline]
    pub(super) fn by_kind<const K: usize>(self) -> [L; K] {
        let mut cells = [!L::NONE; K];
        for (bit, plane) in self.0.into_iter().enumerate() {
            for (kind, cells) in cells.iter_mut().enumerate() {
                let is_set = (kind + 1) >> bit & 1 == 1;
                *cells = *cells & (plane ^ if is_set { L::NONE } else { !L::NONE });
            }
        }
        cells
    }

    /// The column after `cells` have gone and what was above them has fallen.
    #[inline]
    pub(super) fn without(mut self, mut cells: L) -> Self {
        while cells != L::NONE {
            let below = (cells ^ (cells - L::BOTTOM)) >> 1;
            self.0 = self.0.map(|plane| plane & below | plane >> 1 & !below);
            cells = (cells & (cells - L::BOTTOM)) >> 1;
        }
        self
    }

    #[inline]
    pub(super) fn planes(&self) -> &[L; 4] {
        &self.0
    }

    /// The number of tiles, which rest on the floor.
    #[inline]
    pub(super) fn height(self) -> u32 {
        self.occupied().into().trailing_ones()
    }

    /// The tiles that touch one of their kind.
    #[inline]
    pub(super) fn joined(self, left: Self, right: Self) -> L {
        let up = self.shared_with(Self(self.0.map(|plane| plane >> 1)));
        up | up << 1 | self.shared_with(left) | self.shared_with(right)
    }

    /// A hash, which is 0 for an empty column.
    #[inline]
    pub(super) fn digest(self) -> u64 {
        let [a, b, c, d] = self.0.map(|plane| u64::from(plane.into()));
        if size_of::<L>() == 2 {
            fold(a | b << 16 | c << 32 | d << 48, 0x9E37_79B9_7F4A_7C15)
        } else {
            fold(a | b << 32, 0x9E37_79B9_7F4A_7C15) ^ fold(c | d << 32, 0xD134_2543_DE82_EF95)
        }
    }
}

/// A board of up to `N` x `N`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Columns<L, const N: usize>(pub(super) [Column<L>; N]);

impl<L: Lane, const N: usize> Columns<L, N> {
    /// The `board` with its kinds renumbered, mostly from the commonest down. The judges save the
    /// first two for large groups.
    pub(super) fn of(board: &Board, random: &mut impl Rng) -> Self {
        let appeal = counts(board).map(|count| count as u64 * (256 + below(random, APPEAL_SPREAD)));
        let mut order: [usize; KINDS] = array::from_fn(|kind| kind);
        order.sort_by_key(|&kind| Reverse(appeal[kind]));
        let mut columns = [Column::EMPTY; N];
        for (cell, kind) in board.tiles() {
            let before = order
                .iter()
                .take_while(|&&it| it != usize::from(kind.index()));
            columns[usize::from(cell.x())].put(cell.y().into(), before.count());
        }
        Self(columns)
    }

    #[inline]
    pub(super) fn digest(&self) -> u32 {
        let mut sum = 0_u64;
        let mut factor = 0x9E37_79B9_7F4A_7C15_u64;
        for column in self.0 {
            sum = sum.wrapping_add(column.digest().wrapping_mul(factor));
            factor = factor.wrapping_mul(0xD134_2543_DE82_EF95);
        }
        (sum ^ sum >> 32) as u32
    }

    /// The columns up to the last that has a tile.
    #[inline]
    pub(super) fn width(&self) -> usize {
        let last = self.0.iter().rposition(|&column| column != Column::EMPTY);
        last.map_or(0, |last| last + 1)
    }

    /// The number of tiles of each kind.
    pub(super) fn counts(&self) -> [u16; KINDS] {
        let mut counts = [0; KINDS];
        for column in self.0.iter().filter(|&&column| column != Column::EMPTY) {
            for (count, cells) in counts.iter_mut().zip(column.by_kind::<KINDS>()) {
                *count += cells.count() as u16;
            }
        }
        counts
    }

    /// The board after `pop`.
    #[inline]
    pub(super) fn after(&self, pop: &Pop<L, N>, collapse: bool) -> Self {
        let mut next = *self;
        for x in (pop.first..=pop.last).rev() {
            next.0[x] = self.0[x].without(pop.cells[x]);
            if collapse && next.0[x] == Column::EMPTY {
                next.0.copy_within(x + 1.., x);
                next.0[N - 1] = Column::EMPTY;
            }
        }
        next
    }
}

/// A group that can be popped.
#[derive(Debug)]
pub(super) struct Pop<L, const N: usize> {
    pub(super) cells: [L; N],
    /// The leftmost column.
    pub(super) first: usize,
    /// The rightmost column.
    pub(super) last: usize,
    /// The row of a tile in the leftmost column.
    pub(super) row: u32,
    pub(super) size: usize,
}

/// The groups of a board, from the left.
#[derive(Debug)]
pub(super) struct Pops<L, const N: usize> {
    /// The tiles that match the one above.
    up: [L; N],
    /// The tiles that match the one to the right.
    right: [L; N],
    /// The tiles that may start a group not yet given.
    unseen: [L; N],
    x: usize,
    min_group: usize,
}

impl<L: Lane, const N: usize> Pops<L, N> {
    pub(super) fn of(board: &Columns<L, N>, min_group: usize) -> Self {
        let (mut up, mut right, mut unseen) = ([L::NONE; N], [L::NONE; N], [L::NONE; N]);
        for (x, &column) in board.0.iter().enumerate() {
            if column == Column::EMPTY {
                continue;
            }
            up[x] = column.shared_with(Column(column.0.map(|plane| plane >> 1)));
            right[x] = column.shared_with(*board.0.get(x + 1).unwrap_or(&Column::EMPTY));
            unseen[x] = if min_group > 1 {
                up[x] | right[x]
            } else {
                column.occupied()
            };
        }
        Self {
            up,
            right,
            unseen,
            x: 0,
            min_group,
        }
    }

    /// `cells` and all that join them within column `x`.
    #[inline]
    fn runs(&self, x: usize, mut cells: L) -> L {
        let grow = |cells: L| cells | (cells & self.up[x]) << 1 | cells >> 1 & self.up[x];
        loop {
            // Two rounds at once are nearly always enough, so the branch is well predicted.
            let grown = grow(grow(cells));
            cells = grow(grown);
            if cells == grown {
                return cells;
            }
        }
    }

    #[inline]
    pub(super) fn flood(&mut self, first: usize, row: u32) -> Pop<L, N> {
        let mut cells = [L::NONE; N];
        let (mut x, mut last, mut size) = (first, first, 0);
        let mut entering = L::BOTTOM << row;
        loop {
            let added = self.runs(x, entering) & !cells[x];
            cells[x] = cells[x] | added;
            self.unseen[x] = self.unseen[x] & !added;
            size += added.count() as usize;
            if x > first {
                entering = cells[x] & self.right[x - 1] & !cells[x - 1];
                if entering != L::NONE {
                    x -= 1;
                    continue;
                }
            }
            entering = cells[x] & self.right[x];
            if entering == L::NONE && x == last {
                return Pop {
                    cells,
                    first,
                    last,
                    row,
                    size,
                };
            }
            x += 1;
            last = last.max(x);
        }
    }
}

impl<L: Lane, const N: usize> Iterator for Pops<L, N> {
    type Item = Pop<L, N>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let unseen = *self.unseen.get(self.x)?;
            if unseen == L::NONE {
                self.x += 1;
                continue;
            }
            let pop = self.flood(self.x, unseen.lowest());
            if pop.size >= self.min_group {
                return Some(pop);
            }
        }
    }
}
