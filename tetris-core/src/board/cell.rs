//! A place on the board, and what can fill it.

use core::fmt;

use super::Piece;

/// A place on a board: `x` from the left and `y` from the bottom, both from 0.
///
/// Cells are ordered by column and then by height, and print as `x,y`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    x: u8,
    y: u8,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The column, from the left.
    #[inline]
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row, from the bottom.
    #[inline]
    pub const fn y(self) -> u8 {
        self.y
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.x, self.y)
    }
}

/// What fills a cell, which a frontend shows as its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Tile {
    /// Part of a locked piece. As text, the piece's letter.
    Piece(Piece),
    /// A block that came from no piece. As text, `#`.
    Garbage,
}

impl Tile {
    /// 0 to 6 for the pieces, in the order of [`Piece::ALL`], and 7 for garbage.
    #[inline]
    pub(crate) const fn number(self) -> u8 {
        match self {
            Self::Piece(piece) => piece as u8,
            Self::Garbage => 7,
        }
    }

    #[inline]
    pub(super) fn from_number(number: usize) -> Self {
        Piece::ALL
            .get(number)
            .copied()
            .map_or(Self::Garbage, Self::Piece)
    }
}
