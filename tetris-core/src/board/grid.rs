//! The stack of locked cells.

use core::iter::successors;
use core::ops::RangeInclusive;

use super::column::{HALF_ROWS, Half, below, join};
use super::{BoardError, Cell, Placement, Rows, Tile};

pub(crate) const MAX_WIDTH: usize = 16;
pub(crate) const WIDTHS: RangeInclusive<usize> = 4..=MAX_WIDTH;
pub(crate) const MAX_ROWS: usize = 64;

/// Loops over so many columns are written out.
pub(super) const USUAL_WIDTH: usize = 10;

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
    /// The lower halves of the columns, and the upper, which few games ever touch. Empty outside
    /// `width` and `height`.
    pub(super) halves: [[Half; MAX_WIDTH]; 2],
    /// The greatest column height.
    pub(super) top: u8,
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
            halves: Default::default(),
            top: 0,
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
        self.halves[usize::from(cell.y() >= HALF_ROWS)][slot(cell.x())].get(cell.y() % HALF_ROWS)
    }

    /// Fills or empties `cell`.
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if there is no such cell.
    pub fn set(&mut self, cell: Cell, tile: Option<Tile>) -> Result<(), BoardError> {
        self.check_cell(cell)?;
        self.write(cell, tile);
        Ok(())
    }

    /// For a cell that is on the board.
    fn write(&mut self, cell: Cell, tile: Option<Tile>) {
        let half = &mut self.halves[usize::from(cell.y() >= HALF_ROWS)][slot(cell.x())];
        let row = 1 << (cell.y() % HALF_ROWS);
        half.erase(row);
        match tile {
            Some(tile) => {
                half.fill(row, Half::solid(tile));
                self.top = self.top.max(cell.y() + 1);
            }
            None if cell.y() + 1 == self.top => self.measure(),
            None => {}
        }
    }

    pub(super) fn measure(&mut self) {
        let filled = |half| self.fold_half(half, 0, |rows, column| rows | column.filled());
        self.top = top(join(filled(0), filled(1)));
    }

    #[inline]
    fn check_cell(&self, cell: Cell) -> Result<(), BoardError> {
        let inside = self.contains(cell);
        inside.then_some(()).ok_or(BoardError::OffBoard { cell })
    }

    /// The filled cells, column by column from the left, each from the bottom up.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        (0..self.width).flat_map(move |x| {
            let cells = Rows(self.column_bits(x))
                .iter()
                .map(move |y| Cell::new(x, y));
            cells.filter_map(|cell| Some((cell, self.get(cell)?)))
        })
    }

    /// How many cells are filled.
    #[inline]
    pub fn tile_count(&self) -> usize {
        (0..self.width)
            .map(|x| Rows(self.column_bits(x)).len())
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
        match x < self.width {
            true => top(self.column_bits(x)),
            false => 0,
        }
    }

    /// Bit `y` is set if row `y` of column `x`, which is below 16, is filled.
    #[inline]
    pub(crate) fn column_bits(&self, x: u8) -> u64 {
        self.rows_by_half(|half| self.halves[half][slot(x)].filled())
    }

    /// Whether the stack is in the lower halves, and leaves their highest row empty.
    #[inline]
    pub(super) fn is_low(&self) -> bool {
        self.top < HALF_ROWS
    }

    /// Joins the rows that are found in each half that holds cells.
    #[inline(always)]
    pub(super) fn rows_by_half(&self, rows_in: impl Fn(usize) -> u32) -> u64 {
        match self.is_low() {
            true => rows_in(0).into(),
            false => join(rows_in(0), rows_in(1)),
        }
    }

    #[inline]
    pub(super) fn fold_half(
        &self,
        half: usize,
        rows: u32,
        combine: impl Fn(u32, &Half) -> u32,
    ) -> u32 {
        match usize::from(self.width) {
            USUAL_WIDTH if half == 0 => self.halves[0][..USUAL_WIDTH].iter().fold(rows, combine),
            _ => self.fold_any_half(half, rows, combine),
        }
    }

    #[inline(never)]
    fn fold_any_half(&self, half: usize, rows: u32, combine: impl Fn(u32, &Half) -> u32) -> u32 {
        self.halves[half][..self.width.into()]
            .iter()
            .fold(rows, combine)
    }

    /// The greatest column height.
    #[inline]
    pub(crate) fn stack_height(&self) -> u8 {
        self.top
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
        y >= self.top || self.blocked_rows(placement) >> y & 1 == 0
    }

    /// The rows in which the corner of a piece that is between the walls makes it overlap the stack.
    #[inline]
    fn blocked_rows(&self, placement: Placement) -> u64 {
        let (x, shape) = (placement.corner().x(), placement.shape());
        let blocked = |(dx, dy): (u8, u8)| self.column_bits(x + dx) >> dy;
        let [a, b, c, d] = shape.cells;
        let rows = blocked(a) | blocked(b) | blocked(c) | blocked(d);
        match placement.piece().is_pentomino() {
            true => rows | blocked(shape.fifth),
            false => rows,
        }
    }

    /// `placement` moved by `dx` and `dy`, if it fits there.
    #[inline]
    pub(crate) fn moved(&self, placement: Placement, dx: i8, dy: i8) -> Option<Placement> {
        placement.offset(dx, dy).filter(|&moved| self.fits(moved))
    }

    /// `from` after up to so many `steps` of `dx`, which is 1 or -1.
    #[inline]
    pub(crate) fn slid(&self, from: Placement, dx: i8, steps: u8) -> Placement {
        let (x, y) = (from.corner().x(), from.corner().y());
        if y < self.top || !self.fits(from) {
            return self.slid_step_by_step(from, dx, steps);
        }
        let wanted = i32::from(x) + i32::from(dx) * i32::from(steps);
        from.at(
            wanted.max(0).min((self.width - from.width()).into()) as u8,
            y,
        )
    }

    #[inline(never)]
    fn slid_step_by_step(&self, from: Placement, dx: i8, steps: u8) -> Placement {
        let path = successors(Some(from), |&at| self.moved(at, dx, 0));
        path.take(usize::from(steps) + 1).last().unwrap_or(from)
    }

    /// Where `placement` comes to rest if it falls straight down; `None` if it does not fit.
    #[inline]
    pub fn landing(&self, placement: Placement) -> Option<Placement> {
        self.fits(placement)
            .then(|| placement.lowered(self.drop_distance(placement)))
    }

    /// How far a piece can fall. One that is inside the stack falls free if it fits a row lower.
    #[inline]
    pub(crate) fn drop_distance(&self, placement: Placement) -> u8 {
        let y = placement.corner().y();
        y - top(self.blocked_rows(placement) & below(y.into()))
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
        let (corner, shape) = (placement.corner(), placement.shape());
        let ceiling = corner.y() + shape.height;
        if ceiling > HALF_ROWS || placement.piece().is_pentomino() {
            return self.paint_cell_by_cell(placement);
        }
        let source = Half::solid(Tile::Piece(placement.piece()));
        for (rows, dx) in shape.columns.into_iter().zip(0..) {
            self.halves[0][slot(corner.x() + dx)].fill(u32::from(rows) << corner.y(), source);
        }
        self.top = self.top.max(ceiling);
    }

    #[inline(never)]
    fn paint_cell_by_cell(&mut self, placement: Placement) {
        for cell in placement.cells() {
            self.write(cell, Some(Tile::Piece(placement.piece())));
        }
    }
}

/// The index of a column that is on the board. The remainder spares a bounds check.
#[inline]
pub(super) fn slot(x: u8) -> usize {
    usize::from(x) % MAX_WIDTH
}

/// One more than the highest of `rows`; 0 if there is none.
#[inline]
pub(crate) fn top(rows: u64) -> u8 {
    (u64::BITS - rows.leading_zeros()) as u8
}
