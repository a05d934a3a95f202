//! What a cell can hold beside a tile: boosters, obstacles and covers.

use core::fmt::{self, Write};

use super::cell::Kind;

/// What stands in a cell. It prints as in the text of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Piece {
    /// Pops with its group.
    Tile(Kind),
    /// Fires when it is tapped or blasted.
    Booster(Booster),
    /// Cannot be tapped. [`Rules::obstacle`](crate::Rules::obstacle) tells what hurts it.
    Obstacle(Obstacle),
}

/// A piece that a large group leaves behind, and that clears an area when it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Booster {
    /// Blasts its row. In text, `>`.
    Rocket,
    /// Blasts its column. In text, `^`.
    UprightRocket,
    /// Blasts the square around it. In text, `*`.
    Bomb,
    /// Pops every free tile of its kind. In text, `@A`.
    ColorBomb(Kind),
}

/// One obstacle on a board. In text it is its sign, its hit points unless it has one, and its kind
/// if it has any: `x`, `x2`, `cA`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Obstacle {
    /// A lower-case ASCII letter.
    pub(crate) sign: u8,
    pub(crate) hp: u8,
    pub(crate) kind: Option<Kind>,
}

impl Obstacle {
    /// The most hit points.
    pub const MAX_HP: u8 = 99;

    /// An obstacle with a `sign` from `a` to `z` and 1 to 99 hit points, or else `None`.
    pub fn new(sign: char, hp: u8, kind: Option<Kind>) -> Option<Self> {
        let is_valid = sign.is_ascii_lowercase() && (1..=Self::MAX_HP).contains(&hp);
        let sign = sign as u8;
        is_valid.then_some(Self { sign, hp, kind })
    }

    /// The letter that names its type.
    pub const fn sign(self) -> char {
        self.sign as char
    }

    /// The hits that it still takes. Only in an event is this 0, for one that is gone.
    pub const fn hp(self) -> u8 {
        self.hp
    }

    /// The kind that it minds, as a coloured balloon does.
    pub const fn kind(self) -> Option<Kind> {
        self.kind
    }

    /// The number of its sign, below 26.
    pub(crate) fn number(self) -> usize {
        usize::from(self.sign - b'a')
    }

    /// Writes it without its hit points if they are the `implied` ones.
    pub(super) fn write(self, out: &mut impl Write, implied: u8) -> fmt::Result {
        out.write_char(self.sign())?;
        if self.hp != implied {
            write!(out, "{}", self.hp)?;
        }
        self.kind.map_or(Ok(()), |kind| write!(out, "{kind}"))
    }

    fn code(self) -> u64 {
        let kind = self.kind.map_or(0, |kind| kind.index() + 1);
        u32::from_le_bytes([kind, self.hp, self.sign, 0]).into()
    }
}

/// An obstacle that lies over a cell and never moves. In text it is a pair of brackets around the
/// piece: `(A)` for a bubble and `[A]` for a cage. Any other has its sign in front: `i2(A)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cover {
    pub(crate) obstacle: Obstacle,
    pub(crate) is_tight: bool,
}

impl Cover {
    /// A cover that pieces fall through, such as a bubble.
    pub const fn loose(obstacle: Obstacle) -> Self {
        let is_tight = false;
        Self { obstacle, is_tight }
    }

    /// A cover that holds its piece, such as a cage.
    pub const fn tight(obstacle: Obstacle) -> Self {
        let is_tight = true;
        Self { obstacle, is_tight }
    }

    /// Its sign and hit points.
    pub const fn obstacle(self) -> Obstacle {
        self.obstacle
    }

    /// Whether it holds its piece, which then does not fall or group and cannot be tapped or hit.
    pub const fn is_tight(self) -> bool {
        self.is_tight
    }
}

/// All that there is in one cell. A gap has no piece and no cover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Slot {
    pub(crate) piece: Option<Piece>,
    pub(crate) cover: Option<Cover>,
    pub(crate) is_gap: bool,
}

impl Slot {
    pub(crate) const EMPTY: Self = Self::of(None);
    pub(crate) const GAP: Self = Self {
        is_gap: true,
        ..Self::EMPTY
    };

    #[inline]
    pub(crate) const fn of(piece: Option<Piece>) -> Self {
        Self {
            piece,
            cover: None,
            is_gap: false,
        }
    }

    #[inline]
    pub(crate) fn is_held(self) -> bool {
        self.cover.is_some_and(Cover::is_tight)
    }

    #[inline]
    pub(crate) fn free_piece(self) -> Option<Piece> {
        self.piece.filter(|_| !self.is_held())
    }

    /// Whether it is an empty cell or a tile, and nothing more.
    #[inline]
    pub(crate) fn is_plain(self) -> bool {
        !self.is_gap && self.cover.is_none() && matches!(self.piece, None | Some(Piece::Tile(_)))
    }

    /// Its number in a checksum, which is fixed for good.
    pub(super) fn code(self) -> u64 {
        let piece = match self.piece {
            None => 0,
            Some(Piece::Tile(kind)) => 1 + u64::from(kind.index()),
            Some(Piece::Booster(Booster::Rocket)) => 17,
            Some(Piece::Booster(Booster::UprightRocket)) => 18,
            Some(Piece::Booster(Booster::Bomb)) => 19,
            Some(Piece::Booster(Booster::ColorBomb(kind))) => 20 + u64::from(kind.index()),
            Some(Piece::Obstacle(obstacle)) => obstacle.code(),
        };
        let cover = self.cover.map_or(0, |cover| cover.obstacle.code());
        piece | (cover << 24) | (u64::from(self.is_held()) << 48) | (u64::from(self.is_gap) << 49)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tile(kind) => kind.fmt(formatter),
            Self::Booster(booster) => booster.fmt(formatter),
            Self::Obstacle(obstacle) => obstacle.fmt(formatter),
        }
    }
}

impl fmt::Display for Booster {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rocket => formatter.write_char('>'),
            Self::UprightRocket => formatter.write_char('^'),
            Self::Bomb => formatter.write_char('*'),
            Self::ColorBomb(kind) => write!(formatter, "@{kind}"),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.write(formatter, 1)
    }
}

impl fmt::Debug for Obstacle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Obstacle({self})")
    }
}
