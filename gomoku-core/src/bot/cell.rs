//! Points as array indices, and sets of them.

use core::iter;

use crate::board::{Board, Point};

const STRIDE: usize = 32;
const ROWS: usize = Board::MAX_SIZE as usize;
const WORDS: usize = Cell::COUNT / 64;
/// The change of index for one step along each direction: row, column, rising and falling diagonal.
const STEPS: [isize; 4] = [1, STRIDE as isize, STRIDE as isize + 1, 1 - STRIDE as isize];

pub(super) const DIRECTIONS: usize = STEPS.len();

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell(u16);

impl Cell {
    pub(super) const COUNT: usize = STRIDE * STRIDE;
    pub(super) const OFFSETS: usize = 2 * Self::COUNT;
    /// The most lines in one direction.
    pub(super) const LINES: usize = 2 * STRIDE;

    pub(super) fn of(point: Point) -> Self {
        Self(u16::from(point.y()) * STRIDE as u16 + u16::from(point.x()))
    }

    pub(super) fn from_index(index: usize) -> Self {
        Self((index % Self::COUNT) as u16)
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

    /// How many columns and rows lie between the cells.
    #[inline]
    pub(super) fn distances(self, other: Self) -> (usize, usize) {
        (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()))
    }

    /// A number below [`OFFSETS`](Self::OFFSETS) for the way from `other` to this cell.
    #[inline(always)]
    pub(super) fn offset_from(self, other: Self) -> usize {
        (usize::from(self.0) + Self::COUNT + STRIDE / 2 - usize::from(other.0)) % Self::OFFSETS
    }

    /// The [`distances`](Self::distances) of each offset in turn. They are right for cells that are
    /// less than 16 columns apart, and large otherwise.
    pub(super) fn offset_distances() -> impl Iterator<Item = (usize, usize)> {
        (0..Self::OFFSETS).map(|offset| {
            (
                (offset % STRIDE).abs_diff(STRIDE / 2),
                (offset / STRIDE).abs_diff(STRIDE),
            )
        })
    }

    /// Whether the cells are on one line, at most `steps` apart.
    pub(super) fn is_in_line_with(self, other: Self, steps: usize) -> bool {
        let (dx, dy) = self.distances(other);
        dx.max(dy) <= steps && (dx == 0 || dy == 0 || dx == dy)
    }
}

/// Two rows to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cells([u64; WORDS]);

impl Cells {
    #[inline(always)]
    pub(super) fn toggle_if(&mut self, cell: Cell, condition: bool) {
        self.0[cell.index() / 64] ^= u64::from(condition) << (cell.index() % 64);
    }

    pub(super) fn toggle(&mut self, cell: Cell) {
        self.toggle_if(cell, true);
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(super) fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    /// Adds the cells within two steps of `cell`, and those three steps along its lines. Some may
    /// be off the board.
    #[inline]
    pub(super) fn insert_around(&mut self, cell: Cell) {
        const STAR: [u64; 7] = [0x49, 0x3E, 0x3E, 0x7F, 0x3E, 0x3E, 0x49];
        for (row, bits) in STAR.into_iter().enumerate() {
            let y = (cell.y() + row).wrapping_sub(3) % STRIDE;
            self.0[y / 2] |= (bits << cell.x() >> 3 & 0xFFFF_FFFF) << (y % 2 * STRIDE);
        }
    }

    pub(super) fn and(mut self, other: &Self) -> Self {
        iter::zip(&mut self.0, other.0).for_each(|(word, other)| *word &= other);
        self
    }

    pub(super) fn or(mut self, other: &Self) -> Self {
        iter::zip(&mut self.0, other.0).for_each(|(word, other)| *word |= other);
        self
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = Cell> {
        let (mut index, mut word) = (0, self.0[0]);
        iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0[..ROWS / 2].get(index)?;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(Cell((index * 64 + bit) as u16))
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
