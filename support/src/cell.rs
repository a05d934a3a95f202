//! A place on a board.

use core::fmt;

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
    /// The cell in column `x` and row `y`. Whether it is on a board is checked where it is used.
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
