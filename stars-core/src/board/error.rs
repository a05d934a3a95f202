//! Why a board is refused.

use alloc::string::String;

use super::cell::{Cell, MAX_SIDE};

/// Why a board cannot be made, read or changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0, or beyond 32.
    #[error("a board is 1 x 1 to {MAX_SIDE} x {MAX_SIDE} cells, not {width} x {height}")]
    #[non_exhaustive]
    Size {
        /// The number of columns asked for.
        width: usize,
        /// The number of rows asked for.
        height: usize,
    },
    /// The cell is not on the board.
    #[error("cell {cell} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The cell that was named.
        cell: Cell,
    },
    /// A row of text is not as long as the first.
    #[error("row {row} is not as long as the first")]
    #[non_exhaustive]
    RaggedRow {
        /// The row, from the top and from 1.
        row: usize,
    },
    /// A character stands for no cell.
    #[error(
        "row {row}, column {column} has {symbol:?}; a tile is a letter from A to I, and `.` is empty"
    )]
    #[non_exhaustive]
    UnknownSymbol {
        /// The row, from the top and from 1.
        row: usize,
        /// The column, from the left and from 1.
        column: usize,
        /// The character.
        symbol: char,
    },
    /// Several characters together stand for no cell.
    #[error(
        "row {row}, column {column} has `{code}`, which is no tile, booster, obstacle or cover"
    )]
    #[non_exhaustive]
    UnknownCode {
        /// The row, from the top and from 1.
        row: usize,
        /// The column, from the left and from 1.
        column: usize,
        /// The first of the characters.
        code: String,
    },
    /// A gap is no part of the board, so nothing can lie over it.
    #[error("row {row}, column {column} has a cover on a gap")]
    #[non_exhaustive]
    CoveredGap {
        /// The row, from the top and from 1.
        row: usize,
        /// The column, from the left and from 1.
        column: usize,
    },
}
