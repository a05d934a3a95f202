//! The formats that are written, and what they can leave out.

use alloc::string::String;
use core::fmt;

/// A way to write a game down. [`Record`](crate::Record) reads them all.
///
/// A record holds the stones in their order. To keep an opening's swaps and offers too, use a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordFormat {
    /// `h8i9j10`
    Pos,
    /// `1. h8 i9`, with a line for each pair of moves.
    MoveList,
    /// Piskvork's `.psq`, which has a size, names and thinking times, but no passes.
    Psq,
    /// SGF, which holds all of a record.
    Sgf,
}

/// A part of a record that a format has no place for.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Loss {
    /// The players' names.
    Names,
    /// The day of the game.
    Date,
    /// The result that the record claims.
    Result,
    /// The name of the rules, unless they are freestyle.
    Rules,
    /// The size of the board, unless it is 15.
    Size,
    /// Comments on the game or its moves.
    Comments,
    /// Every line but the main one.
    Variations,
    /// Any other SGF property, by its name.
    Property(String),
}

impl RecordFormat {
    /// The format of a file named `.pos`, `.txt`, `.psq` or `.sgf`: in either case, with no dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "pos" => Some(Self::Pos),
            "txt" => Some(Self::MoveList),
            "psq" => Some(Self::Psq),
            "sgf" => Some(Self::Sgf),
            _ => None,
        }
    }
}

impl fmt::Display for RecordFormat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Pos => "a pos string",
            Self::MoveList => "a move list",
            Self::Psq => "a .psq file",
            Self::Sgf => "an SGF file",
        })
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Names => "names",
            Self::Date => "date",
            Self::Result => "result",
            Self::Rules => "rules",
            Self::Size => "size",
            Self::Comments => "comments",
            Self::Variations => "variations",
            Self::Property(name) => return write!(formatter, "property {name:.24}"),
        })
    }
}
