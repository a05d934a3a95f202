//! Points as array indices, and sets of them.

use core::iter;

use crate::board::{Board, Point};

const STRIDE: usize = 32;
const ROWS: usize = Board::MAX_SIZE as usize;
/// The change of index for one step along each direction: row, column, rising and falling diagonal.
const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];

pub(super) const DIRECTIONS: usize = STEPS.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell(u16);

impl Cell {
    pub(super) const COUNT: usize = STRIDE * STRIDE;
    /// The most lines in one direction.
    pub(super) const LINES: usize = 2 * STRIDE;

    pub(super) fn of(point: Point) -> Self {
        Self(u16::from(point.y()) * STRIDE as u16 + u16::from(point.x()))
    }

    pub(super) fn point(self) -> Point {
        Point::new(self.x() as u8, self.y() as u8)
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    fn x(self) -> usize {
        self.index() % STRIDE
    }

    fn y(self) -> usize {
        self.index() / STRIDE
    }

    /// The cell `steps` away, which the caller knows to be on the board.
    pub(super) fn along(self, direction: usize, steps: isize) -> Self {
        Self(
            self.0
                .wrapping_add_signed((STEPS[direction] * steps) as i16),
        )
    }

    /// For each direction, the line through the cell and the cell's place on it.
    pub(super) fn lines(self) -> [(usize, usize); DIRECTIONS] {
        let (x, y) = (self.x(), self.y());
        [(y, x), (x, y), (x + STRIDE - y, x), (x + y, x)]
    }

    /// Whether one five could hold both cells.
    pub(super) fn is_in_line_with(self, other: Self) -> bool {
        let (dx, dy) = (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()));
        dx.max(dy) < 5 && (dx == 0 || dy == 0 || dx == dy)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells([u32; ROWS]);

impl Cells {
    pub(super) fn toggle(&mut self, cell: Cell) {
        self.0[cell.y()] ^= 1 << cell.x();
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.y()] >> cell.x() & 1 == 1
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        self.0[cell.y()] |= 1 << cell.x();
    }

    pub(super) fn and(mut self, other: &Self) -> Self {
        iter::zip(&mut self.0, other.0).for_each(|(row, other)| *row &= other);
        self
    }

    pub(super) fn or(mut self, other: &Self) -> Self {
        iter::zip(&mut self.0, other.0).for_each(|(row, other)| *row |= other);
        self
    }

    /// These cells and their eight neighbours, some of which may be off the board.
    pub(super) fn grown(&self) -> Self {
        let wide = self.0.map(|row| row | row << 1 | row >> 1);
        let mut grown = wide;
        for y in 1..ROWS {
            grown[y] |= wide[y - 1];
            grown[y - 1] |= wide[y];
        }
        Self(grown)
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut y, mut row) = (0, self.0[0]);
        iter::from_fn(move || {
            while row == 0 {
                y += 1;
                row = *self.0.get(y)?;
            }
            let x = row.trailing_zeros() as usize;
            row &= row - 1;
            Some(Cell((y * STRIDE + x) as u16))
        })
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}
