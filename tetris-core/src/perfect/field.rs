//! The few rows of a perfect clear in one word: a byte for each column, a bit for each row.

use core::array::from_fn;

use crate::board::{Board, Placement, Stack};

/// The lowest row of every column.
const FLOOR: u128 = u128::MAX / 0xFF;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Field {
    /// The cells that are yet to be filled.
    pub(super) open: u128,
    /// The rows that are yet to be cleared.
    pub(super) rows: u8,
    width: u8,
}

/// The cells of a piece in the lowest eight rows.
#[inline]
pub(super) fn cells_of(placement: Placement) -> u128 {
    let cells = placement.cells();
    cells.fold(0, |all, cell| all | 1 << (8 * cell.x() + cell.y()))
}

impl Field {
    /// The lowest `rows` of `board`: at most seven.
    pub(super) fn new(board: &Board, rows: u8) -> Self {
        let filled = u128::from_le_bytes(from_fn(|x| board.column_bits(x as u8) as u8));
        let mut field = Self {
            open: 0,
            rows,
            width: board.width(),
        };
        field.open = field.area() & !filled;
        field
    }

    #[inline]
    fn area(self) -> u128 {
        let floor = FLOOR >> (128 - 8 * u32::from(self.width));
        (floor << self.rows) - floor
    }

    /// For the move generator, on a board with so many rows.
    #[inline]
    pub(super) fn to_stack(self, height: u8) -> Stack {
        let columns = (self.area() & !self.open).to_le_bytes();
        Stack::from_columns(&columns.map(u64::from), self.width, height)
    }

    /// With `cells` filled and the full rows gone, and a bit for each of those.
    #[inline]
    pub(super) fn with(mut self, cells: u128) -> (Self, u8) {
        self.open &= !cells;
        let halves = (self.open >> 64) as u64 | self.open as u64;
        let unfinished = [32, 16, 8]
            .into_iter()
            .fold(halves, |rows, by| rows | rows >> by);
        let full = !(unfinished as u8) & ((1 << self.rows) - 1);
        let mut left = full;
        while left != 0 {
            let y = left.ilog2();
            let kept = (FLOOR << y) - FLOOR;
            self.open = self.open & kept | (self.open & !kept) >> 1;
            self.rows -= 1;
            left ^= 1 << y;
        }
        (self, full)
    }

    /// False if two columns have no row open in both, and the cells on one side of them are no
    /// whole number of pieces: no piece will ever lie across, whichever rows go.
    #[inline]
    pub(super) fn can_be_filled(self) -> bool {
        let links = self.open & self.open >> 8;
        let mut walls = !(links + 0x7F * FLOOR) & FLOOR << 7;
        walls &= u128::MAX >> (128 - 8 * u32::from(self.width - 1));
        while walls != 0 {
            if (self.open & (walls - 1) & !walls).count_ones() % 4 != 0 {
                return false;
            }
            walls &= walls - 1;
        }
        true
    }

    /// How awkward it looks. Open cells that lie together, under the sky, can be filled in the most
    /// ways.
    #[inline]
    pub(super) fn roughness(self) -> u32 {
        let covered = self.open & (self.area() & !self.open) >> 1;
        let edges = self.open & !(self.open << 8);
        let surface = self.open & !(self.open << 1);
        3 * covered.count_ones() + 2 * edges.count_ones() + surface.count_ones()
    }
}
