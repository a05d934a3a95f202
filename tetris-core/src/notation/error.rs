//! Why a fumen could not be read or made.

use super::Fumen;

/// Why a [`Fumen`] could not be read or made. A `position` is a byte offset from 0 into the text,
/// as UTF-8 without a byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    /// A file of fumens is empty, or holds only blank lines.
    #[error("the file is empty, so it holds no fumen")]
    Empty,
    /// The text holds no fumen.
    #[error("the text from byte {position} has no `v115@`")]
    #[non_exhaustive]
    NoMarker {
        /// Where the text or the line starts.
        position: usize,
    },
    /// The fumen is not of version 115.
    #[error("the fumen at byte {position} has version {version}, but only 115 can be read")]
    #[non_exhaustive]
    Version {
        /// Where its marker starts.
        position: usize,
        /// The version in the marker.
        version: u16,
    },
    /// A character is no digit of the format.
    #[error("{symbol:?} at byte {position} does not belong in a fumen")]
    #[non_exhaustive]
    Character {
        /// Where it is.
        position: usize,
        /// The character, or U+FFFD for bytes that are not UTF-8.
        symbol: char,
    },
    /// The data ends before its first page or inside a page.
    #[error("the fumen is cut short at byte {position}")]
    #[non_exhaustive]
    CutShort {
        /// Where it ends.
        position: usize,
    },
    /// A run gives a cell an unknown colour.
    #[error("the field at byte {position} is damaged")]
    #[non_exhaustive]
    Field {
        /// Where the run starts.
        position: usize,
    },
    /// A page has unknown flags, or its piece sticks out of the field.
    #[error("the piece at byte {position} is outside the field or has unknown flags")]
    #[non_exhaustive]
    Piece {
        /// Where the piece and the flags start.
        position: usize,
    },
    /// A comment holds a code that stands for no character.
    #[error("the comment at byte {position} is damaged")]
    #[non_exhaustive]
    Comment {
        /// Where the group of characters starts.
        position: usize,
    },
    /// The text goes on beyond [`Fumen::MAX_BYTES`] or [`Fumen::MAX_PAGES`].
    #[error("the fumen passes the limit on its size at byte {position}")]
    #[non_exhaustive]
    TooLong {
        /// Where it passes the limit.
        position: usize,
    },
    /// A fumen was to be made of no pages, or of too many.
    #[error("a fumen has 1 to {} pages", Fumen::MAX_PAGES)]
    PageCount,
    /// A board is not 10 wide, or a cell or a piece is outside the 23 rows of a page, or a piece
    /// is no tetromino.
    #[error("a fumen holds tetrominoes, on a field that is 10 wide and 23 high")]
    DoesNotFit,
    /// A comment, or the queue that it lists, is too long.
    #[error("a fumen comment holds at most 4,095 characters once escaped")]
    CommentTooLong,
}

impl FumenError {
    /// Where reading failed; `None` for an empty file, or an error in making a fumen.
    pub const fn position(&self) -> Option<usize> {
        match *self {
            Self::NoMarker { position }
            | Self::Version { position, .. }
            | Self::Character { position, .. }
            | Self::CutShort { position }
            | Self::Field { position }
            | Self::Piece { position }
            | Self::Comment { position }
            | Self::TooLong { position } => Some(position),
            Self::Empty | Self::PageCount | Self::DoesNotFit | Self::CommentTooLong => None,
        }
    }
}
