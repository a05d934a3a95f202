//! The seven tetrominoes and the ways they can face.

use core::fmt::{self, Write};

/// One of the seven tetrominoes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Piece {
    /// Facing north: `####`.
    I,
    /// `##/##`.
    O,
    /// Facing north: `..#/###`.
    L,
    /// Facing north: `#../###`.
    J,
    /// Facing north: `.#./###`.
    T,
    /// Facing north: `##./.##`.
    Z,
    /// Facing north: `.##/##.`.
    S,
}

impl Piece {
    /// Every piece, in the order that tables indexed by piece use.
    pub const ALL: [Self; 7] = [
        Self::I,
        Self::O,
        Self::L,
        Self::J,
        Self::T,
        Self::Z,
        Self::S,
    ];

    /// The capital letter that names the piece.
    pub const fn letter(self) -> char {
        b"IOLJTZS"[self as usize] as char
    }

    /// How many of the orientations, counted from north, differ in shape.
    #[inline]
    pub(crate) const fn distinct_orientations(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::L | Self::J | Self::T => 4,
        }
    }

    /// The piece that a capital letter names.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_char(self.letter())
    }
}

/// The way a piece faces. It names the same shape under every rotation system.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Orientation {
    /// As drawn at [`Piece`]: flat, with the point of a T upwards.
    North,
    /// A quarter turn clockwise from north.
    East,
    /// A half turn from north.
    South,
    /// A quarter turn anticlockwise from north.
    West,
}

impl Orientation {
    /// Every orientation, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The orientation after `turn`.
    #[inline]
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Anticlockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// A direction of rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Turn {
    /// A quarter turn to the right.
    Clockwise,
    /// A quarter turn to the left.
    Anticlockwise,
    /// A half turn, which not every [`RotationSystem`](crate::RotationSystem) has.
    Half,
}

impl Turn {
    pub(crate) const ALL: [Self; 3] = [Self::Clockwise, Self::Anticlockwise, Self::Half];
}

game_support::whole_settings!(Piece);
