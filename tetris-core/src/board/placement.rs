//! A piece at a position.

use super::{Cell, Orientation, Piece, Shape};

/// A piece, the way it faces and where it is. It knows its cells without a board or rules.
///
/// ```
/// use tetris_core::{Cell, Orientation, Piece, Placement};
///
/// let upright = Placement::new(Piece::I, Orientation::East, Cell::new(9, 0));
/// assert!(upright.cells().contains(&Cell::new(9, 3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub fn cells(self) -> [Cell; 4] {
        let (x, y) = (self.corner.x(), self.corner.y());
        let cells = self.shape().cells;
        cells.map(|(dx, dy)| Cell::new(x.saturating_add(dx), y.saturating_add(dy)))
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
    const fn at(self, x: u8, y: u8) -> Self {
        Self::new(self.piece, self.orientation, Cell::new(x, y))
    }

    #[inline]
    pub(super) const fn shape(self) -> &'static Shape {
        Shape::of(self.piece, self.orientation)
    }
}

game_support::whole_settings!(Placement);
