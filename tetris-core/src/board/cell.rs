//! A place on the board, and what can fill it.

pub use game_support::Cell;

use super::Piece;

/// What fills a cell, which a frontend shows as its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Tile {
    /// Part of a locked piece. A board keeps its [`color`](Piece::color), and as text that letter.
    Piece(Piece),
    /// A block that came from no piece. As text, `#`.
    Garbage,
}

impl Tile {
    /// 0 to 6 for the pieces, in the order of [`Piece::ALL`], and 7 for garbage.
    #[inline]
    pub(crate) const fn number(self) -> u8 {
        match self {
            Self::Piece(piece) => piece.color() as u8,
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
