//! The two colours of stone.

use core::fmt;

/// The colour of a stone. `as usize` gives its place in [`Color::ALL`]:
///
/// ```
/// assert_eq!(gomoku_core::Color::ALL.map(|color| color as usize), [0, 1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Color {
    /// Moves first, and is drawn as `X`.
    Black,
    /// Drawn as `O`.
    White,
}

impl Color {
    /// Black, then white.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The other colour.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Black => "black",
            Self::White => "white",
        })
    }
}
