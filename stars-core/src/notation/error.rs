//! Why a text is not a board.

use alloc::string::String;

use super::Puzzle;
use crate::board::{Board, Kind};

/// Why a text cannot be read as a board. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The input is longer than [`Puzzle::MAX_BYTES`].
    #[error("the text is longer than {} bytes", Puzzle::MAX_BYTES)]
    TooLong,
    /// The input starts with a zero byte, as UTF-16 without a byte-order mark does.
    #[error("the file is not text; save it as UTF-8, or as UTF-16 with a byte-order mark")]
    NotText,
    /// There is no cell in the text.
    #[error("the text holds no board")]
    NoBoard,
    /// One board was asked for, and there seem to be more.
    #[error(
        "line {line} begins a second board; keep one, or remove the blank lines if it is all one"
    )]
    #[non_exhaustive]
    SeveralBoards {
        /// Where the second begins.
        line: usize,
    },
    /// A side is 0, or beyond [`Board::MAX_WIDTH`] or [`Board::MAX_HEIGHT`].
    #[error(
        "line {line} begins a board of {width} x {height}; a board is 1 x 1 to {} x {}, and a \
         flat list needs a header of width, height and kinds",
        Board::MAX_WIDTH,
        Board::MAX_HEIGHT
    )]
    #[non_exhaustive]
    Size {
        /// Where the board begins.
        line: usize,
        /// Its columns.
        width: usize,
        /// Its rows.
        height: usize,
    },
    /// A row is not as long as the others, or a game ID has the wrong number of cells.
    #[error("line {line} has {found} cells, where {expected} are expected")]
    #[non_exhaustive]
    RaggedRow {
        /// The line of the row.
        line: usize,
        /// The cells that it has.
        found: usize,
        /// The cells that it should have.
        expected: usize,
    },
    /// Something stands for no cell.
    #[error("line {line} has {word:?}; a cell is one digit or letter, or `.` or `-1` if empty")]
    #[non_exhaustive]
    UnknownSymbol {
        /// Its line.
        line: usize,
        /// Its first characters.
        word: String,
    },
    /// A column of a table is blank from top to bottom, and lies between others.
    #[error("line {line} begins a table with a blank column; remove it, or fill it with `.`")]
    #[non_exhaustive]
    BlankColumn {
        /// Where the table begins.
        line: usize,
    },
    /// A bracket has no partner, as in a file that was cut short.
    #[error("line {line} has a bracket without a partner")]
    #[non_exhaustive]
    UnmatchedBracket {
        /// Its line.
        line: usize,
    },
    /// Digits, capitals and small letters are mixed.
    #[error(
        "line {line} has {symbol:?}, unlike most cells; use digits, capitals or small letters \
         alone, and begin a title with `# `"
    )]
    #[non_exhaustive]
    MixedTiles {
        /// The first line with the rarer sort.
        line: usize,
        /// The character.
        symbol: char,
    },
    /// There are more kinds than the text states, or than [`Kind::COUNT`].
    #[error("line {line} has a tile beyond the {kinds} kinds allowed")]
    #[non_exhaustive]
    TooManyKinds {
        /// The line of the tile.
        line: usize,
        /// How many kinds there may be.
        kinds: u8,
    },
    /// What looks like a size header does not describe the rows after it.
    #[error(
        "line {line} is neither a row like the next, nor the size of the rows below with up to \
         {} kinds",
        Kind::COUNT
    )]
    #[non_exhaustive]
    Header {
        /// The line of the header.
        line: usize,
    },
    /// The first line is as good a header as a row.
    #[error(
        "line {line} could be a size header or a row; remove it, or write the rows without \
         separators"
    )]
    #[non_exhaustive]
    AmbiguousHeader {
        /// That line.
        line: usize,
    },
    /// `0` could be a kind or an empty cell. [`Zero`](super::Zero) settles it.
    #[error(
        "line {line} has a 0 that could be a tile or an empty cell; write `.` for an empty cell, \
         or count kinds from 1"
    )]
    #[non_exhaustive]
    AmbiguousZero {
        /// The first line with a `0`.
        line: usize,
    },
    /// A game ID is malformed, or gives a seed, which only Tatham's program can deal.
    #[error(
        "line {line} is not a game ID like `3x2c3s2:1,2,2,1,3,3`, with 2 to 9 kinds, scoring 1 or \
         2, and cells rather than a seed"
    )]
    #[non_exhaustive]
    GameId {
        /// Where it begins.
        line: usize,
    },
}

impl PuzzleError {
    /// The line at fault, from 1; `None` if it is the text as a whole.
    pub const fn line(&self) -> Option<usize> {
        match *self {
            Self::TooLong | Self::NotText | Self::NoBoard => None,
            Self::SeveralBoards { line }
            | Self::Size { line, .. }
            | Self::RaggedRow { line, .. }
            | Self::UnknownSymbol { line, .. }
            | Self::BlankColumn { line }
            | Self::UnmatchedBracket { line }
            | Self::MixedTiles { line, .. }
            | Self::TooManyKinds { line, .. }
            | Self::Header { line }
            | Self::AmbiguousHeader { line }
            | Self::AmbiguousZero { line }
            | Self::GameId { line } => Some(line),
        }
    }

    pub(super) fn unknown_symbol(line: usize, word: &str) -> Self {
        let word = word.chars().take(20).collect();
        Self::UnknownSymbol { line, word }
    }
}
