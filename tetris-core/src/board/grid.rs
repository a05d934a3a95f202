//! The stack of locked cells.

use core::ops::RangeInclusive;

use super::column::{Column, below};
use super::{BoardError, Cell, Placement, Rows, Tile};
use crate::unroll::unroll;

pub(crate) const MAX_WIDTH: usize = 16;
pub(crate) const WIDTHS: RangeInclusive<usize> = 4..=MAX_WIDTH;
pub(crate) const MAX_ROWS: usize = 64;

/// The locked cells of a field, hidden rows included. It owns no heap memory.
///
/// As text it is rows from the top: `.` is empty, `#` garbage, and a letter part of that piece.
/// It serializes as a list of those rows.
/// With [`Rules`](crate::Rules) and a [`Streak`](crate::Streak) it is all that a search needs:
///
/// ```
/// use tetris_core::{Board, Piece, Rules, Streak};
///
/// let rules = Rules::guideline().to_builder().width(4).height(6).hidden_rows(1).build()?;
/// let board: Board = "..../..../..../..../..../#..#/#..#".parse()?;
///
/// let mut best = 0;
/// for target in rules.moves(&board, Piece::O) {
///     let (mut board, mut streak) = (board.clone(), Streak::default());
///     let clear = rules.lock(&mut board, &mut streak, target)?;
///     let survives = !rules.locks_out(target.placement()) && rules.spawn(&board, Piece::T).is_some();
///     if survives {
///         best = best.max(rules.points(clear, 0, 0));
///     }
/// }
/// assert_eq!(best, 300 + 1200); // Two lines, and a perfect clear.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// Empty outside `width` and `height`.
    columns: [Column; MAX_WIDTH],
    pub(super) width: u8,
    pub(super) height: u8,
}

impl Board {
    /// The most columns. The fewest are 4.
    pub const MAX_WIDTH: u8 = MAX_WIDTH as u8;
    /// The most rows, hidden ones included.
    pub const MAX_HEIGHT: u8 = MAX_ROWS as u8;

    /// An empty board.
    ///
    /// # Errors
    ///
    /// [`BoardError::Size`] unless it is 4 to 16 wide and 1 to 64 high.
    pub fn new(width: u8, height: u8) -> Result<Self, BoardError> {
        Self::with_size(width.into(), height.into())
    }

    pub(super) fn with_size(width: usize, height: usize) -> Result<Self, BoardError> {
        if !WIDTHS.contains(&width) || !(1..=MAX_ROWS).contains(&height) {
            return Err(BoardError::Size { width, height });
        }
        Ok(Self::blank(width as u8, height as u8))
    }

    /// The caller has checked the size.
    pub(crate) fn blank(width: u8, height: u8) -> Self {
        Self {
            columns: Default::default(),
            width,
            height,
        }
    }

    /// The same stack under another ceiling, which the caller has checked to be high enough.
    pub(crate) fn with_height(self, height: u8) -> Self {
        Self { height, ..self }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows, hidden ones included.
    #[inline]
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height
    }

    /// What fills `cell`; `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Tile> {
        self.check_cell(cell).ok()?;
        self.columns[slot(cell.x())].get(cell.y())
    }

    /// Fills or empties `cell`.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if there is no such cell.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) -> Result<(), BoardError> {
        self.check_cell(cell)?;
        let row = Rows(1 << cell.y());
        let column = &mut self.columns[slot(cell.x())];
        column.rearrange(|word| word & !row.0);
        column.fill(row, tile.map(Column::solid).unwrap_or_default());
        Ok(())
    }

    #[inline]
    fn check_cell(&self, cell: Cell) -> Result<(), BoardError> {
        let inside = self.contains(cell);
        inside.then_some(()).ok_or(BoardError::OffBoard { cell })
    }

    /// The filled cells, column by column from the left, each from the bottom up.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.columns().iter().zip(0..).flat_map(|(column, x)| {
            let rows = Rows(column.filled()).iter();
            rows.filter_map(move |y| Some((Cell::new(x, y), column.get(y)?)))
        })
    }

    /// How many cells are filled.
    #[inline]
    pub fn tile_count(&self) -> usize {
        self.columns()
            .iter()
            .map(|column| Rows(column.filled()).len())
            .sum()
    }

    /// Whether no cell is filled.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.stack_height() == 0
    }

    /// One more than the `y` of the highest filled cell in column `x`; 0 if it has none.
    #[inline]
    pub fn column_height(&self, x: u8) -> u8 {
        let column = self.columns.get(usize::from(x));
        column.map_or(0, |column| top(column.filled()))
    }

    /// Bit `y` is set if row `y` of column `x`, which is below 16, is filled.
    #[inline]
    pub(crate) fn column_bits(&self, x: u8) -> u64 {
        self.columns[slot(x)].filled()
    }

    /// The greatest column height.
    #[inline]
    pub(crate) fn stack_height(&self) -> u8 {
        top(self.fold_columns(0, |rows, column| rows | column))
    }

    /// Whether `placement` is inside the board and clear of the stack.
    #[inline]
    pub fn fits(&self, placement: Placement) -> bool {
        let (corner, shape) = (placement.corner(), placement.shape());
        let (x, y) = (corner.x(), corner.y());
        let ends_within = |start: u8, length: u8, limit: u8| {
            u32::from(start) + u32::from(length) <= u32::from(limit)
        };
        if !ends_within(x, shape.width, self.width) || !ends_within(y, shape.height, self.height) {
            return false;
        }
        let is_open = |&(dx, dy): &(u8, u8)| self.column_bits(x + dx) >> (y + dy) & 1 == 0;
        shape.cells.iter().all(is_open)
            && (!placement.piece().is_pentomino() || is_open(&shape.fifth))
    }

    /// `placement` moved by `dx` and `dy`, if it fits there.
    #[inline]
    pub(crate) fn moved(&self, placement: Placement, dx: i8, dy: i8) -> Option<Placement> {
        placement.offset(dx, dy).filter(|&moved| self.fits(moved))
    }

    /// Where `placement` comes to rest if it falls straight down; `None` if it does not fit.
    #[inline]
    pub fn landing(&self, placement: Placement) -> Option<Placement> {
        self.fits(placement)
            .then(|| placement.lowered(self.drop_distance(placement)))
    }

    /// How far a piece that fits can fall.
    #[inline]
    pub(crate) fn drop_distance(&self, placement: Placement) -> u8 {
        let corner = placement.corner();
        let gap = |&(dx, dy): &(u8, u8)| {
            let y = corner.y() + dy;
            y - top(self.columns[slot(corner.x() + dx)].filled() & below(y.into()))
        };
        let shape = placement.shape();
        let least = shape.cells.iter().map(gap).fold(u8::MAX, u8::min);
        match placement.piece().is_pentomino() {
            true => least.min(gap(&shape.fifth)),
            false => least,
        }
    }

    /// Locks a piece where it is, resting or not, and leaves full rows standing.
    ///
    /// # Errors
    ///
    /// [`BoardError::DoesNotFit`] if it overlaps the stack or sticks out.
    #[inline]
    pub fn place(&mut self, placement: Placement) -> Result<(), BoardError> {
        if !self.fits(placement) {
            return Err(BoardError::DoesNotFit { placement });
        }
        self.paint(placement);
        Ok(())
    }

    /// Locks a piece that fits.
    #[inline]
    pub(crate) fn paint(&mut self, placement: Placement) {
        let corner = placement.corner();
        let source = Column::solid(Tile::Piece(placement.piece()));
        for (rows, dx) in placement.shape().columns.into_iter().zip(0..) {
            self.columns[slot(corner.x() + dx)].fill(Rows(u64::from(rows) << corner.y()), source);
        }
        if placement.piece().is_pentomino() {
            let (dx, dy) = placement.shape().fifth;
            self.columns[slot(corner.x() + dx)].fill(Rows(1 << (corner.y() + dy)), source);
        }
    }

    /// The rows that hold a cell of garbage.
    #[inline]
    pub fn garbage_rows(&self) -> Rows {
        let columns = self.columns().iter();
        Rows(columns.fold(0, |rows, column| rows | column.garbage()))
    }

    /// The rows that have no empty cell.
    #[inline]
    pub fn full_rows(&self) -> Rows {
        Rows(self.fold_columns(u64::MAX, |rows, column| rows & column))
    }

    /// Folds the filled cells of each column. A loop would be vectorised, and its wide loads
    /// would wait for the narrower stores of a piece that has just been placed.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    fn fold_columns(&self, mut rows: u64, combine: impl Fn(u64, u64) -> u64) -> u64 {
        unroll!(x in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] {
            if x >= *WIDTHS.start() && x == usize::from(self.width) {
                return rows;
            }
            rows = combine(rows, self.columns[x].filled());
        });
        rows
    }

    /// Removes `rows`, full or not, and moves the rows above them down.
    #[inline]
    pub fn remove_rows(&mut self, rows: Rows) {
        let mut left = rows.0;
        // Adjacent rows go in one pass, of at most 63 so that the shift is in range.
        while left != 0 {
            let start = left.trailing_zeros();
            let count = (left >> start).trailing_ones().min(u64::BITS - 1);
            let kept = below(start);
            let close_gap = |word: u64| word & kept | word >> count & !kept;
            for column in self.columns_mut() {
                column.rearrange(close_gap);
            }
            left = close_gap(left);
        }
    }

    /// Removes the full rows, and returns where they were.
    #[inline]
    pub fn clear_full_rows(&mut self) -> Rows {
        let rows = self.full_rows();
        self.remove_rows(rows);
        rows
    }

    /// Pushes `rows` rows in from below, each full but for column `hole`. Returns whether that
    /// pushed filled cells out of the top; those are lost.
    ///
    /// # Errors
    ///
    /// [`BoardError::Garbage`] if the board has fewer rows, or no such column.
    pub fn add_garbage(&mut self, rows: u8, hole: u8) -> Result<bool, BoardError> {
        if rows > self.height || hole >= self.width {
            return Err(BoardError::Garbage { rows, hole });
        }
        let overflows = self.stack_height() + rows > self.height;
        let raise = |word: u64, by: u8| word.checked_shl(by.into()).unwrap_or(0);
        let inside = !raise(u64::MAX, self.height);
        for (column, x) in self.columns_mut().iter_mut().zip(0..) {
            column.rearrange(|word| raise(word, rows) & inside);
            if x != hole {
                column.fill(Rows(!raise(u64::MAX, rows)), Column::solid(Tile::Garbage));
            }
        }
        Ok(overflows)
    }

    #[inline]
    fn columns(&self) -> &[Column] {
        &self.columns[..self.width.into()]
    }

    #[inline]
    fn columns_mut(&mut self) -> &mut [Column] {
        &mut self.columns[..self.width.into()]
    }
}

/// The index of a column that is on the board. The remainder spares a bounds check.
#[inline]
fn slot(x: u8) -> usize {
    usize::from(x) % MAX_WIDTH
}

/// One more than the highest of `rows`; 0 if there is none.
#[inline]
pub(crate) fn top(rows: u64) -> u8 {
    (u64::BITS - rows.leading_zeros()) as u8
}
