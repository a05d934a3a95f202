//! The position: stones on a square grid, with no turn and no history.

mod color;
mod crossings;
mod error;
mod lines;
mod point;
mod point_set;
mod symmetry;
mod text;
mod window;

use core::hash::{Hash, Hasher};

pub use color::Color;
pub use error::BoardError;
use lines::Lines;
pub use point::{ParsePointError, Point};
pub use point_set::{PointSet, PointSetIter};
pub use symmetry::Symmetry;
pub(crate) use window::Windows;

/// Stones on a square grid. No move or query allocates.
///
/// Boards with the same stones are equal and hash alike, whatever the order of the moves. As text
/// a board is rows of `X` (black), `O` (white), `.` and `#` ([blocked](Self::block)), the top row
/// first; the parser skips blank space. `{:#}` adds spaces and the names of rows and columns, for
/// people to read. With serde it is a list of those rows.
///
/// With [`Rules`](crate::Rules) it is all that a search needs:
///
/// ```
/// use gomoku_core::{Board, Color, Rules};
///
/// let rules = Rules::freestyle().to_builder().size(5).build()?;
/// let mut board: Board = "
///     .....
///     OOO..
///     XX.XX
///     .O...
///     .....
/// ".parse()?;
/// let mut wins = Vec::new();
/// for point in board.empty_points() {
///     board.place(point, Color::Black)?;
///     if rules.wins(&board, point, Color::Black) {
///         wins.push(point.to_string());
///     }
///     board.remove(point);
/// }
/// assert_eq!(wins, ["c3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
// With the size first, the compiler sees that no write to a line changes it.
#[repr(C)]
pub struct Board {
    size: u8,
    lines: Lines,
    /// Never an empty set, so that a plain board is told by one test.
    blocked: Option<PointSet>,
}

impl Board {
    /// The side of the smallest board.
    pub const MIN_SIZE: u8 = 5;
    /// The side of the largest board.
    pub const MAX_SIZE: u8 = point::MAX_SIZE;

    /// An empty board of `size` by `size` points.
    ///
    /// # Errors
    ///
    /// If `size` is not from 5 to 26.
    pub fn new(size: u8) -> Result<Self, BoardError> {
        Self::check_size(size.into()).map(Self::empty)
    }

    pub(crate) fn check_size(size: usize) -> Result<u8, BoardError> {
        match u8::try_from(size) {
            Ok(size @ Self::MIN_SIZE..=Self::MAX_SIZE) => Ok(size),
            _ => Err(BoardError::Size { size }),
        }
    }

    /// `size` must have passed [`Self::check_size`].
    pub(crate) fn empty(size: u8) -> Self {
        Self {
            size,
            lines: Lines::default(),
            blocked: None,
        }
    }

    /// The number of points along a side.
    #[inline]
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// The middle point; on an even board, the lower right of the middle four.
    pub fn center(&self) -> Point {
        Point::new(self.size / 2, (self.size - 1) / 2)
    }

    /// Whether `point` is on the board.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        // The remainder changes no size. It shows the compiler that the point indexes safely.
        point.is_within(self.size % lines::WORDS as u8)
    }

    /// The stone at `point`: `None` if the point is empty, blocked or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        self.lines.get(point)
    }

    /// Puts a stone on an empty point.
    ///
    /// # Errors
    ///
    /// If the point is off the board, blocked or occupied. The board is then unchanged.
    #[inline]
    pub fn place(&mut self, point: Point, color: Color) -> Result<(), BoardError> {
        self.check_open(point)?;
        if self.get(point).is_some() {
            return Err(BoardError::Occupied { point });
        }
        self.lines.add(point, color);
        Ok(())
    }

    #[inline]
    fn check_open(&self, point: Point) -> Result<(), BoardError> {
        if !self.contains(point) {
            Err(BoardError::OffBoard { point })
        } else if self.is_blocked(point) {
            Err(BoardError::Blocked { point })
        } else {
            Ok(())
        }
    }

    /// Closes a point to both colours, as an obstacle or a dead stone does. Under all rules it acts
    /// as the edge of the board: it ends every line, and is no opposing stone to a five in caro.
    ///
    /// ```
    /// use gomoku_core::{Board, Color};
    ///
    /// let (mut board, point) = (Board::new(15)?, "h8".parse()?);
    /// board.block(point)?;
    /// assert!(board.place(point, Color::Black).is_err());
    /// assert_eq!(board.empty_points().len(), 224);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the point is off the board or holds a stone. The board is then unchanged.
    pub fn block(&mut self, point: Point) -> Result<(), BoardError> {
        if !self.contains(point) {
            return Err(BoardError::OffBoard { point });
        } else if self.get(point).is_some() {
            return Err(BoardError::Occupied { point });
        }
        self.blocked.get_or_insert_default().insert(point);
        Ok(())
    }

    /// Whether `point` is [blocked](Self::block).
    #[inline]
    pub fn is_blocked(&self, point: Point) -> bool {
        // Out of line, so that a plain board pays for one test and no jump.
        #[cold]
        fn has(blocked: &PointSet, point: Point) -> bool {
            blocked.contains(point)
        }
        self.blocked.as_ref().is_some_and(|all| has(all, point))
    }

    /// The points that are [blocked](Self::block).
    #[inline]
    pub fn blocked(&self) -> PointSet {
        self.blocked.unwrap_or_default()
    }

    /// The board without its stones.
    pub(crate) fn cleared(&self) -> Self {
        Self {
            lines: Lines::default(),
            ..*self
        }
    }

    /// Takes the stone off `point` and gives its colour, or `None` if there is no stone.
    #[inline]
    pub fn remove(&mut self, point: Point) -> Option<Color> {
        // Clearing an empty point is harmless, so a search that ignores the colour never reads it.
        let color = self.get(point);
        if point.is_within(lines::WORDS as u8) {
            self.lines.clear(point);
        }
        color
    }

    /// Replaces whatever is at `point` with a stone, or with nothing.
    ///
    /// # Errors
    ///
    /// If the point is off the board or blocked.
    #[inline]
    pub fn set(&mut self, point: Point, stone: Option<Color>) -> Result<(), BoardError> {
        self.check_open(point)?;
        self.put(point, stone);
        Ok(())
    }

    /// [`Self::set`], for a point that is known to be on the board.
    #[inline]
    pub(crate) fn put(&mut self, point: Point, stone: Option<Color>) {
        self.lines.clear(point);
        if let Some(color) = stone {
            self.lines.add(point, color);
        }
    }

    /// The points that hold a stone of `color`.
    #[inline]
    pub fn stones(&self, color: Color) -> PointSet {
        PointSet::from_rows(|y| self.lines.row(y, color))
    }

    /// How many stones there are, of both colours.
    pub(crate) fn stone_count(&self) -> usize {
        self.stones(Color::Black).len() + self.stones(Color::White).len()
    }

    /// The points that hold no stone and are not blocked.
    #[inline]
    pub fn empty_points(&self) -> PointSet {
        PointSet::from_rows(|y| self.empty_in_row(y))
    }

    /// Whether no point holds a stone.
    pub fn is_empty(&self) -> bool {
        self.lines == Lines::default()
    }

    /// Whether every point holds a stone or is blocked.
    #[inline]
    pub fn is_full(&self) -> bool {
        (0..self.size).all(|y| self.empty_in_row(y.into()) == 0)
    }

    #[inline]
    fn empty_in_row(&self, y: usize) -> u32 {
        let [black, white] = Color::ALL.map(|color| self.lines.row(y, color));
        let columns = if y < self.size.into() {
            (1 << self.size) - 1
        } else {
            0
        };
        let blocked = self.blocked.as_ref().map_or(0, |all| all.row(y));
        columns & !(black | white | blocked)
    }

    /// The board turned or mirrored.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self::empty(self.size);
        for color in Color::ALL {
            for point in self.stones(color) {
                image.put(symmetry.map(point, self.size), Some(color));
            }
        }
        for point in self.blocked() {
            (image.blocked.get_or_insert_default()).insert(symmetry.map(point, self.size));
        }
        image
    }

    /// The four lines through `point`, which must be on the board, with a stone of `color` there.
    #[inline]
    pub(crate) fn windows(&self, point: Point, color: Color) -> Windows {
        let mut windows = self.lines.windows(point, color, self.size);
        if let Some(blocked) = &self.blocked {
            windows.retain_empty(|point| !blocked.contains(point));
        }
        windows
    }

    /// All ones if a stone of `color` at `point` is, or would be, part of five or more in a row,
    /// or else 0. A mask can be tested together with another value in one instruction.
    #[inline]
    pub(crate) fn five_through(&self, point: Point, color: Color) -> u8 {
        if self.contains(point) {
            self.lines.five_through(point, color)
        } else {
            0
        }
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // The rows alone say where every stone is.
        self.size.hash(hasher);
        Color::ALL.map(|color| self.stones(color)).hash(hasher);
        self.blocked.hash(hasher);
    }
}
