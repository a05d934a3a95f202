//! Why a board could not be made or changed.

use super::{Cell, Placement};

/// Why a board could not be made or changed. A refused change leaves it as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum BoardError {
    /// The size is outside the limits.
    #[error("a board is 4 to 16 wide and 1 to 64 high, not {width} x {height}")]
    #[non_exhaustive]
    Size {
        /// The columns asked for.
        width: usize,
        /// The rows asked for.
        height: usize,
    },
    /// A row of text is longer or shorter than the first.
    #[error("row {row} from the top is not as long as the first")]
    #[non_exhaustive]
    RaggedRow {
        /// Counted from 1, from the top.
        row: usize,
    },
    /// A character names no tile.
    #[error("{symbol:?} in row {row}, column {column} is none of `.#IOLJTZS`")]
    #[non_exhaustive]
    UnknownSymbol {
        /// Counted from 1, from the top.
        row: usize,
        /// Counted from 1, from the left.
        column: usize,
        /// The character.
        symbol: char,
    },
    /// A cell is outside the board.
    #[error("cell {cell} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The cell.
        cell: Cell,
    },
    /// A piece overlaps the stack or sticks out of the board.
    #[error("the {} at {} does not fit", placement.piece(), placement.corner())]
    #[non_exhaustive]
    DoesNotFit {
        /// The piece.
        placement: Placement,
    },
    /// Garbage is higher than the board, or its hole is outside it.
    #[error("{rows} rows of garbage with a hole in column {hole} do not fit the board")]
    #[non_exhaustive]
    Garbage {
        /// The rows asked for.
        rows: u8,
        /// The column of the hole.
        hole: u8,
    },
}
