//! What a finder or a pattern refuses.

use crate::board::Piece;

/// Why [`PerfectClears`](super::PerfectClears) cannot take on a field or a queue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PerfectClearError {
    /// There are too few rows or too many.
    #[error("a perfect clear is searched in 1 to {limit} rows, not {rows}")]
    #[non_exhaustive]
    Rows {
        /// The rows asked for.
        rows: u8,
        /// Six, or the visible height if that is less.
        limit: u8,
    },
    /// The board is not as wide as the rules say.
    #[error("the field must be {expected} columns wide, not {width}")]
    #[non_exhaustive]
    Width {
        /// That of the board.
        width: u8,
        /// That of the rules.
        expected: u8,
    },
    /// The stack sticks out of the rows to clear.
    #[error("the stack is {height} rows high, so clearing {rows} cannot empty it")]
    #[non_exhaustive]
    TooHigh {
        /// That of the stack.
        height: u8,
        /// The rows asked for.
        rows: u8,
    },
    /// No number of tetrominoes has as many cells as the rows lack.
    #[error("{rows} rows have {cells} empty cells, which pieces of four cannot fill")]
    #[non_exhaustive]
    Cells {
        /// The rows asked for.
        rows: u8,
        /// Their empty cells.
        cells: u8,
    },
    /// A piece has more or fewer than four cells.
    #[error("the finder places only tetrominoes, not {piece}")]
    #[non_exhaustive]
    NotATetromino {
        /// The piece.
        piece: Piece,
    },
    /// A piece is held under rules without hold.
    #[error("a piece is held, but the rules have no hold")]
    NoHold,
}

/// Why a text is no [`Pattern`](super::Pattern).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePatternError {
    /// A character is out of place.
    #[error("{symbol:?} at character {at} is none of the pieces IOLJTZS, `*` or a set like [SZ]")]
    #[non_exhaustive]
    Symbol {
        /// Counted from 1.
        at: usize,
        /// The character.
        symbol: char,
    },
    /// A `[` has no `]`.
    #[error("the `[` at character {at} is not closed")]
    #[non_exhaustive]
    Unclosed {
        /// Counted from 1.
        at: usize,
    },
    /// A set is asked for no piece, or for more than it has.
    #[error("the set at character {at} has {size} pieces; take from 1 to that many, as in `*p4`")]
    #[non_exhaustive]
    Count {
        /// Counted from 1.
        at: usize,
        /// The pieces in the set.
        size: usize,
    },
    /// It names no piece.
    #[error("the queue has no piece")]
    Empty,
    /// It stands for too many queues, or too long ones.
    #[error("a pattern stands for at most {queues} queues of at most {pieces} pieces")]
    #[non_exhaustive]
    TooLarge {
        /// The most queues.
        queues: u32,
        /// The most pieces in a queue.
        pieces: usize,
    },
}
