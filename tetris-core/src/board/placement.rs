//! A piece at a position.

use core::cmp::Ordering;
use core::hash::{Hash, Hasher};
use core::ops::{Deref, Range};

use super::{Cell, Orientation, Piece, Shape};

/// A piece, the way it faces and where it is. It knows its cells without a board or rules.
///
/// Placements that cover the same cells are equal, such as an S that faces east and one that faces
/// west.
///
/// ```
/// use tetris_core::{Cell, Orientation, Piece, Placement};
///
/// let upright = Placement::new(Piece::I, Orientation::East, Cell::new(9, 0));
/// assert!(upright.cells().contains(&Cell::new(9, 3)));
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(align(4))] // Copied as one word.
pub struct Placement {
    piece: Piece,
    orientation: Orientation,
    corner: Cell,
}

impl Placement {
    /// A piece with the bottom-left corner of its tight bounding box at `corner`.
    #[inline]
    pub const fn new(piece: Piece, orientation: Orientation, corner: Cell) -> Self {
        Self {
            piece,
            orientation,
            corner,
        }
    }

    /// Which piece it is.
    #[inline]
    pub const fn piece(self) -> Piece {
        self.piece
    }

    /// The way it faces.
    #[inline]
    pub const fn orientation(self) -> Orientation {
        self.orientation
    }

    /// The bottom-left corner of its tight bounding box.
    #[inline]
    pub const fn corner(self) -> Cell {
        self.corner
    }

    /// How many columns it spans.
    #[inline]
    pub const fn width(self) -> u8 {
        self.shape().width
    }

    /// How many rows it spans.
    #[inline]
    pub const fn height(self) -> u8 {
        self.shape().height
    }

    /// The cells it covers, in no promised order. Coordinates saturate at 255, far off any board.
    #[inline]
    pub fn cells(self) -> Cells {
        let (x, y) = (self.corner.x(), self.corner.y());
        let ([a, b, c, d], fifth) = (self.shape().cells, self.shape().fifth);
        let cell = |(dx, dy)| Cell::new(x.saturating_add(dx), y.saturating_add(dy));
        Cells {
            cells: [cell(a), cell(b), cell(c), cell(d), cell(fifth)],
            left: 0..self.piece.cell_count(),
        }
    }

    /// The same cells, in the first orientation from north that covers them.
    #[inline]
    pub(crate) const fn listed(self) -> Self {
        // There are one, two or four.
        let facing = self.orientation as usize & (self.piece.distinct_orientations() - 1);
        Self::new(self.piece, Orientation::ALL[facing], self.corner)
    }

    #[inline]
    const fn key(self) -> (Piece, Orientation, Cell) {
        (self.piece, self.listed().orientation, self.corner)
    }

    /// The same piece `dx` columns right and `dy` rows up, or `None` if a coordinate would leave
    /// the range of a [`Cell`]. [`Board::fits`](super::Board::fits) says whether there is room.
    #[inline]
    pub fn offset(self, dx: i8, dy: i8) -> Option<Self> {
        let x = self.corner.x().checked_add_signed(dx)?;
        let y = self.corner.y().checked_add_signed(dy)?;
        Some(self.at(x, y))
    }

    /// The caller knows that there are so many rows below.
    #[inline]
    pub(crate) const fn lowered(self, rows: u8) -> Self {
        self.at(self.corner.x(), self.corner.y() - rows)
    }

    #[inline]
    pub(super) const fn at(self, x: u8, y: u8) -> Self {
        Self::new(self.piece, self.orientation, Cell::new(x, y))
    }

    #[inline]
    pub(super) const fn shape(self) -> &'static Shape {
        Shape::of(self.piece, self.orientation)
    }
}

impl PartialEq for Placement {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.corner == other.corner && self.key() == other.key()
    }
}

impl Eq for Placement {}

impl PartialOrd for Placement {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Placement {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl Hash for Placement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

/// The one to five cells of a [`Placement`]: an iterator, and a slice of those that are left.
#[derive(Clone, Debug)]
pub struct Cells {
    cells: [Cell; 5],
    left: Range<usize>,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.cells.get(self.left.next()?).copied()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.left.size_hint()
    }
}

impl ExactSizeIterator for Cells {}

impl Deref for Cells {
    type Target = [Cell];

    #[inline]
    fn deref(&self) -> &[Cell] {
        &self.cells[self.left.clone()]
    }
}

game_support::whole_settings!(Placement);
