//! A group of tiles, apart from the board that it was found on.

use core::hash::{Hash, Hasher};
use core::{array, fmt, iter};

use super::bits::{Bits, cell_of};
use super::cell::{Cell, Kind, MAX_SIDE};

const MAX_WORDS: usize = (MAX_SIDE as usize).pow(2) / 64;

/// The tiles of one kind that are joined by their edges. It has at least one tile, and holds no
/// heap memory.
#[derive(Clone)]
pub struct Group {
    /// The board's bits from `start` on, which may lie left of the board. Only the first `used` words count.
    words: [u64; MAX_WORDS],
    start: i16,
    size: u16,
    used: u8,
    lane_log2: u8,
    kind: Kind,
}

impl Group {
    /// The group of `cells`, which are the board's columns from `x` on.
    #[inline(always)]
    pub(super) fn new<const LANE: usize, const SPAN: usize>(
        kind: Kind,
        x: isize,
        cells: Bits<LANE, SPAN>,
    ) -> Self {
        Self {
            words: array::from_fn(|at| cells.word(at)),
            start: (x * LANE as isize) as i16,
            size: cells.count() as u16,
            used: SPAN as u8,
            lane_log2: LANE.ilog2() as u8,
            kind,
        }
    }

    /// The kind of its tiles.
    #[inline]
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// The number of its tiles.
    #[inline]
    pub fn size(&self) -> usize {
        usize::from(self.size)
    }

    /// The lowest cell of its leftmost column: one name for the move that pops it.
    #[inline]
    pub fn cell(&self) -> Cell {
        let at = self.words.iter().take_while(|&&word| word == 0).count();
        self.lowest_cell(at, self.words[at])
    }

    /// Its cells, column by column and from the bottom up.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let group = self.clone();
        let (mut at, mut rest) = (0, self.words[0]);
        iter::from_fn(move || {
            while rest == 0 {
                rest = *group.words[..usize::from(group.used)].get(at + 1)?;
                at += 1;
            }
            let cell = group.lowest_cell(at, rest);
            rest &= rest - 1;
            Some(cell)
        })
    }

    /// Whether `cell` is one of its cells.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
        let index = ((x << self.lane_log2) + y).wrapping_add_signed(-isize::from(self.start));
        let word = self.words.get(index / 64).copied().unwrap_or(0);
        y >> self.lane_log2 == 0 && (word >> (index % 64)) & 1 == 1
    }

    /// The cell of the lowest of `bits`, which belong to word `at`.
    #[inline]
    fn lowest_cell(&self, at: usize, bits: u64) -> Cell {
        let index =
            (at * 64 + bits.trailing_zeros() as usize).wrapping_add_signed(self.start.into());
        cell_of(index, self.lane_log2.into())
    }
}

// By cells, because one group can be seen through different windows.
impl PartialEq for Group {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.cells().eq(other.cells())
    }
}

impl Eq for Group {}

impl Hash for Group {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.kind, self.size, self.cell()).hash(state);
    }
}

impl fmt::Debug for Group {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Group({}:", self.kind)?;
        self.cells()
            .try_for_each(|cell| write!(formatter, " {cell}"))?;
        formatter.write_str(")")
    }
}
