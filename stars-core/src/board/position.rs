//! The board, in the form that suits its size.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::cell::{Cell, Kind, MAX_SIDE};
use super::column::Column;
use super::error::BoardError;
use super::extras::Extras;
use super::grid::Grid;
use super::group::Group;
use super::groups::Groups;
use super::piece::{Piece, Slot};

/// Up to 16 x 16, in four words a plane.
type SmallGrid = Grid<16, 4>;
/// Up to 32 x 32.
type LargeGrid = Grid<32, 16>;

/// A value in the form that suits the board's size.
#[derive(Clone, PartialEq, Eq, Hash)]
enum BySize<Small, Large> {
    Small(Small),
    Large(Large),
}

/// Runs the same generic code on whichever form a [`BySize`] holds.
macro_rules! either_size {
    ($value:expr, $name:ident => $body:expr) => {
        match $value {
            BySize::Small($name) => $body,
            BySize::Large($name) => $body,
        }
    };
}

impl<Small: Iterator, Large: Iterator<Item = Small::Item>> Iterator for BySize<Small, Large> {
    type Item = Small::Item;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        either_size!(self, items => items.next())
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        either_size!(self, items => items.nth(skipped))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(self, start: B, step: F) -> B {
        either_size!(self, items => items.fold(start, step))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        either_size!(self, items => items.size_hint())
    }
}

impl<Small: ExactSizeIterator, Large: ExactSizeIterator<Item = Small::Item>> ExactSizeIterator
    for BySize<Small, Large>
{
}

/// A rectangle of cells, each empty or holding a tile or, in tap-to-blast games, another [`Piece`].
///
/// With [`Rules`](crate::Rules) it is all that a search needs. No query allocates, and neither does
/// a clone of up to 16 x 16 tiles. Boards with the same contents are equal and hash alike.
///
/// As text a board is its rows, top first, parted by line ends or `/`. The letters `A` to `I` are
/// tiles and `.` is an empty cell. With a gap (`#`), a [`Booster`](crate::Booster), an
/// [`Obstacle`](crate::Obstacle) or a [`Cover`](crate::Cover) on it, spaces part the cells.
///
/// ```
/// use stars_core::{Board, Cell, Rules};
///
/// let rules = Rules::timed();
/// let mut board: Board = "BAB/AAA/CAC".parse()?;
/// assert_eq!(board.groups(rules.min_group()).count(), 1);
///
/// let cross = board.pop(Cell::new(1, 1), rules.min_group()).unwrap();
/// assert_eq!(rules.points(cross.size()), 125);
/// assert_eq!(board.to_string(), "...\nB.B\nC.C");
/// # Ok::<(), stars_core::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    /// The tiles that no cover holds, which are all that can form groups.
    grid: BySize<SmallGrid, Box<LargeGrid>>,
    pub(super) extras: Option<Box<Extras>>,
    width: u8,
    height: u8,
}

impl Board {
    /// The most columns.
    pub const MAX_WIDTH: u8 = MAX_SIDE;
    /// The most rows.
    pub const MAX_HEIGHT: u8 = MAX_SIDE;
    pub(crate) const MAX_CELLS: usize = Self::MAX_WIDTH as usize * Self::MAX_HEIGHT as usize;

    /// An empty board.
    ///
    /// # Errors
    ///
    /// [`BoardError::Size`] for a side of 0, or one beyond [`Board::MAX_WIDTH`] or
    /// [`Board::MAX_HEIGHT`].
    pub fn new(width: u8, height: u8) -> Result<Self, BoardError> {
        let (width, height) = (width.into(), height.into());
        if !Self::allows_size(width, height) {
            return Err(BoardError::Size { width, height });
        }
        Ok(Self::empty(width as u8, height as u8))
    }

    pub(crate) fn allows_size(width: usize, height: usize) -> bool {
        (1..=Self::MAX_WIDTH.into()).contains(&width)
            && (1..=Self::MAX_HEIGHT.into()).contains(&height)
    }

    /// An empty board of a size that is known to be allowed.
    pub(crate) fn empty(width: u8, height: u8) -> Self {
        let grid = if SmallGrid::fits(width, height) {
            BySize::Small(Grid::EMPTY)
        } else {
            BySize::Large(Box::new(Grid::EMPTY))
        };
        Self {
            grid,
            extras: None,
            width,
            height,
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows.
    #[inline]
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.width && cell.y() < self.height
    }

    /// Every cell, empty or not, column by column and from the bottom up.
    #[inline]
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let height = self.height;
        (0..self.width).flat_map(move |x| (0..height).map(move |y| Cell::new(x, y)))
    }

    /// Every tile with its cell, in the order of [`cells`](Self::cells).
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Kind)> {
        self.cells()
            .filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The tile at `cell`, or `None` if the cell has none or is off the board.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Kind> {
        self.free_tile(cell)
            .or_else(|| match self.extra(cell)?.piece? {
                Piece::Tile(kind) => Some(kind),
                _ => None,
            })
    }

    /// What is at `cell`, if that is more than a tile.
    #[inline]
    pub(crate) fn extra(&self, cell: Cell) -> Option<Slot> {
        let extras = self.extras.as_ref().filter(|_| self.contains(cell))?;
        extras.get(cell.x(), cell.y())
    }

    /// Whether it has only tiles and empty cells.
    #[inline]
    pub(crate) fn is_plain(&self) -> bool {
        self.extras.is_none()
    }

    /// The free tiles of a column that is on the board.
    #[inline]
    pub(crate) fn column(&self, x: u8) -> Column {
        either_size!(&self.grid, grid => grid.column(x))
    }

    #[inline]
    pub(super) fn set_column(&mut self, x: u8, column: Column) {
        either_size!(&mut self.grid, grid => grid.set_column(x, column));
    }

    /// The tile at `cell`, unless a cover holds it.
    #[inline]
    pub(crate) fn free_tile(&self, cell: Cell) -> Option<Kind> {
        if !self.contains(cell) {
            return None;
        }
        either_size!(&self.grid, grid => grid.get(cell))
    }

    /// Puts a tile at `cell`, or empties it. Nothing falls until [`settle`](Self::settle).
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the cell is not on the board.
    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Option<Kind>) -> Result<(), BoardError> {
        self.set_piece(cell, tile.map(Piece::Tile))
    }

    #[inline]
    pub(crate) fn require(&self, cell: Cell) -> Result<(), BoardError> {
        let error = BoardError::OffBoard { cell };
        self.contains(cell).then_some(()).ok_or(error)
    }

    /// [`set`](Self::set) for a cell that is known to be on the board and plain.
    #[inline]
    pub(crate) fn put(&mut self, cell: Cell, tile: Option<Kind>) {
        debug_assert!(self.contains(cell));
        either_size!(&mut self.grid, grid => grid.set(cell, tile));
    }

    /// The number of tiles on the board.
    #[inline]
    pub fn tile_count(&self) -> usize {
        if !self.is_plain() {
            return self.tiles().count();
        }
        either_size!(&self.grid, grid => grid.occupied().count())
    }

    /// Whether the board has no tile.
    #[inline]
    pub fn is_empty(&self) -> bool {
        if !self.is_plain() {
            return self.tiles().next().is_none();
        }
        either_size!(&self.grid, grid => grid.occupied().is_empty())
    }

    /// The group of the tile at `cell`, however small, or `None` if there is no tile or a cover
    /// holds it.
    #[inline(always)]
    pub fn group_at(&self, cell: Cell) -> Option<Group> {
        if !self.contains(cell) {
            return None;
        }
        either_size!(&self.grid, grid => grid.group_at(cell))
    }

    /// Every group of at least `min_group` tiles. The order is the same on every platform, but
    /// may change between releases.
    #[inline]
    pub fn groups(&self, min_group: usize) -> impl Iterator<Item = Group> {
        match &self.grid {
            BySize::Small(grid) => BySize::Small(Groups::new(grid, min_group)),
            BySize::Large(grid) => BySize::Large(Groups::new(grid, min_group)),
        }
    }

    /// Every tile in a group of at least `min_group` tiles, column by column and from the bottom
    /// up, in every release.
    ///
    /// `len` and `nth` take no walk through the tiles, and for a `min_group` of 2 no group is
    /// filled, so this is the quick way to a random move.
    #[inline]
    pub fn poppable(&self, min_group: usize) -> impl ExactSizeIterator<Item = Cell> + use<> {
        match &self.grid {
            BySize::Small(grid) => BySize::Small(grid.poppable(min_group)),
            BySize::Large(grid) => BySize::Large(grid.poppable(min_group)),
        }
    }

    /// How many tiles touch none of their kind, and how many pairs of this `kind` touch.
    pub(crate) fn cohesion(&self, kind: Kind) -> (usize, usize) {
        either_size!(&self.grid, grid => grid.cohesion(kind))
    }

    /// Whether any group has at least `min_group` tiles. Quicker than listing them.
    #[inline]
    pub fn has_group(&self, min_group: usize) -> bool {
        either_size!(&self.grid, grid => grid.has_group(min_group))
    }

    /// Removes the group at `cell`, lets the tiles fall and returns the group as it stood.
    ///
    /// Returns `None` and changes nothing if there is no group of `min_group` tiles at the cell.
    /// Obstacles take no harm: that takes [`Rules::pop`](crate::Rules::pop).
    #[inline]
    pub fn pop(&mut self, cell: Cell, min_group: usize) -> Option<Group> {
        if !self.is_plain() {
            return self.pop_among_pieces(cell, min_group);
        }
        self.pop_plain(cell, min_group, false)
    }

    #[cold]
    fn pop_among_pieces(&mut self, cell: Cell, min_group: usize) -> Option<Group> {
        let group = self
            .group_at(cell)
            .filter(|group| group.size() >= min_group)?;
        group.cells().for_each(|cell| self.put_piece(cell, None));
        self.settle();
        Some(group)
    }

    /// [`pop`](Self::pop) for a plain board. If `collapse` is set, a pop closes empty columns.
    #[inline(always)]
    pub(crate) fn pop_plain(
        &mut self,
        cell: Cell,
        min_group: usize,
        collapse: bool,
    ) -> Option<Group> {
        if !self.contains(cell) {
            return None;
        }
        either_size!(&mut self.grid, grid => grid.pop(cell, min_group, collapse))
    }

    /// Lets every tile and booster fall straight down until it lands. Obstacles stay, as only the
    /// rules know which of them fall.
    #[inline]
    pub fn settle(&mut self) {
        if self.is_plain() {
            return either_size!(&mut self.grid, grid => grid.planes.settle());
        }
        for x in 0..self.width {
            self.drop_column(x, |_| true, |_, _, _| {});
        }
    }

    /// Closes every column that is wholly empty: the columns to its right move left, up to the
    /// first with a gap, a cover or an obstacle.
    ///
    /// ```
    /// use stars_core::{Board, Cell};
    ///
    /// let mut board: Board = "BAAC/CAAB".parse()?;
    /// board.pop(Cell::new(1, 0), 2);
    /// board.close_columns();
    /// assert_eq!(board, "BC../CB..".parse()?);
    /// # Ok::<(), stars_core::BoardError>(())
    /// ```
    #[inline]
    pub fn close_columns(&mut self) {
        if self.is_plain() {
            return either_size!(&mut self.grid, grid => grid.planes.close_columns());
        }
        for (from_x, to_x) in self.slides(|_| true).collect::<Vec<_>>() {
            self.slide(from_x, to_x);
        }
    }
}
