//! The pieces and the ways they can face.

use core::fmt;

/// Each row is a name, the shape facing north, the colour, and how many orientations differ.
macro_rules! pieces {
    ($($name:ident: $picture:literal, $color:ident, $distinct:literal;)*) => {
        /// A shape of one to five cells that are joined by their sides. Rules deal the seven
        /// tetrominoes, unless they name [`pieces`](crate::Rules::pieces) of their own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Piece {
            $(#[doc = concat!("Facing north: `", $picture, "`.")] $name,)*
        }

        impl Piece {
            /// Every piece, by its number.
            pub(crate) const SHAPES: [Self; Self::COUNT] = [$(Self::$name),*];
            pub(super) const PICTURES: [&str; Self::COUNT] = [$($picture),*];
            const NAMES: [&str; Self::COUNT] = [$(stringify!($name)),*];
            const COLORS: [Self; Self::COUNT] = [$(Self::$color),*];
            const DISTINCT: [u8; Self::COUNT] = [$($distinct),*];
        }
    };
}

pieces! {
    I: "####", I, 2;
    O: "##/##", O, 1;
    L: "..#/###", L, 4;
    J: "#../###", J, 4;
    T: ".#./###", T, 4;
    Z: "##./.##", Z, 2;
    S: ".##/##.", S, 2;
    I1: "#", O, 1;
    I2: "##", Z, 2;
    I3: "###", S, 2;
    L3: "#./##", T, 4;
    F5: ".##/##./.#.", S, 4;
    E5: "##./.##/.#.", Z, 4;
    I5: "#####", I, 2;
    L5: "...#/####", L, 4;
    J5: "#.../####", J, 4;
    N5: "##../.###", Z, 4;
    H5: "..##/###.", S, 4;
    P5: "##./###", O, 4;
    Q5: ".##/###", I, 4;
    T5: ".#./.#./###", T, 4;
    U5: "#.#/###", O, 4;
    V5: "#../#../###", J, 4;
    W5: "#../##./.##", L, 4;
    X5: ".#./###/.#.", T, 1;
    Y5: "..#./####", L, 4;
    R5: ".#../####", J, 4;
    Z5: "##./.#./.##", Z, 2;
    S5: ".##/.#./##.", S, 2;
}

impl Piece {
    pub(crate) const COUNT: usize = 29;

    /// The seven tetrominoes, in the order that tables indexed by piece use.
    pub const ALL: [Self; 7] = [
        Self::I,
        Self::O,
        Self::L,
        Self::J,
        Self::T,
        Self::Z,
        Self::S,
    ];

    /// All 29 pieces: the tetrominoes, the smaller ones and the 18 pentominoes.
    pub fn all_shapes() -> impl Iterator<Item = Self> {
        Self::SHAPES.into_iter()
    }

    /// How many cells it has.
    #[inline]
    pub const fn cell_count(self) -> usize {
        match self {
            _ if self.is_pentomino() => 5,
            Self::I1 => 1,
            Self::I2 => 2,
            Self::I3 | Self::L3 => 3,
            _ => 4,
        }
    }

    #[inline]
    pub(crate) const fn is_tetromino(self) -> bool {
        self as u8 <= Self::S as u8
    }

    #[inline]
    pub(super) const fn is_pentomino(self) -> bool {
        self as u8 >= Self::F5 as u8
    }

    /// The tetromino whose colour it has, and whose [`Tile`](crate::Tile) it leaves on the board.
    #[inline]
    #[must_use]
    pub const fn color(self) -> Self {
        Self::COLORS[self as usize]
    }

    /// The capital letter that names a tetromino, and begins the name of any other piece.
    pub const fn letter(self) -> char {
        Self::NAMES[self as usize].as_bytes()[0] as char
    }

    /// How many of the orientations, counted from north, differ in shape.
    #[inline]
    pub(crate) const fn distinct_orientations(self) -> usize {
        Self::DISTINCT[self as usize] as usize
    }

    /// The tetromino that a capital letter names.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == letter)
    }

    /// The piece that prints as `name`, such as `T` or `F5`.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::all_shapes().find(|&piece| Self::NAMES[piece as usize] == name)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(Self::NAMES[*self as usize])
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

    /// The orientation after so many quarter turns clockwise.
    #[inline]
    pub(crate) const fn plus(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// The orientation after `turn`.
    #[inline]
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        self.plus(match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::Anticlockwise => 3,
        })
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
game_support::fold_as_number!(Piece);
