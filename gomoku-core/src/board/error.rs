//! Why there is no such board, or no such change to one.

use super::{Board, Point};

/// Why a board cannot be made, read or changed.
///
/// Rows and columns of text count from 1 at the top left, and leave out blank space.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum BoardError {
    /// The board would be too small or too large.
    #[error(
        "the size is {size}, but must be from {} to {}",
        Board::MIN_SIZE,
        Board::MAX_SIZE
    )]
    #[non_exhaustive]
    Size {
        /// The side that was asked for, or the number of rows in the text.
        size: usize,
    },
    /// The board has no such point.
    #[error("{point} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The point that was asked for.
        point: Point,
    },
    /// A stone is already there.
    #[error("{point} is occupied")]
    #[non_exhaustive]
    Occupied {
        /// The point that was asked for.
        point: Point,
    },
    /// The text is not a square.
    #[error("row {row} from the top does not have as many points as the board has rows")]
    #[non_exhaustive]
    RaggedRow {
        /// The first row of the wrong length.
        row: usize,
    },
    /// A character of the text stands for no stone.
    #[error("row {row}, column {column} has {symbol:?}, but a point is `X`, `O`, `.` or `#`")]
    #[non_exhaustive]
    UnknownSymbol {
        /// The row that it is in.
        row: usize,
        /// Its place in that row.
        column: usize,
        /// The character.
        symbol: char,
    },
    /// The point is [blocked](Board::block).
    #[error("{point} is blocked")]
    #[non_exhaustive]
    Blocked {
        /// The point that was asked for.
        point: Point,
    },
}
