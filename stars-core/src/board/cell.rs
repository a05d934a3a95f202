//! Places on the board and the kinds of tile that stand there.

use core::fmt::{self, Write};

pub use game_support::Cell;

/// The most columns, and the most rows.
pub(super) const MAX_SIDE: u8 = 32;

/// The cells above, to the right, below and to the left. Some may be off the board.
#[inline]
pub(crate) fn neighbours(cell: Cell) -> [Cell; 4] {
    let step = |(right, up)| {
        Cell::new(
            cell.x().wrapping_add_signed(right),
            cell.y().wrapping_add_signed(up),
        )
    };
    [(0, 1), (1, 0), (0, -1), (-1, 0)].map(step)
}

/// A kind of tile: its colour or shape. Kinds print as the letters `A` to `I`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u8);

impl Kind {
    /// How many kinds there are. Rules with `n` kinds use the first `n`.
    pub const COUNT: u8 = 9;

    /// Kind number `index`, from 0, or `None` from [`Kind::COUNT`] on.
    #[inline]
    pub const fn new(index: u8) -> Option<Self> {
        if index < Self::COUNT {
            Some(Self(index))
        } else {
            None
        }
    }

    /// The kind's number, from 0: an index into a palette.
    #[inline]
    pub const fn index(self) -> u8 {
        self.0
    }

    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::new(u8::try_from(letter).ok()?.checked_sub(b'A')?)
    }

    /// The kind that a file names by its letter, in either case.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::from_letter(name.parse::<char>().ok()?.to_ascii_uppercase())
    }

    pub(super) fn letter(self) -> char {
        char::from(b'A' + self.0)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_char(self.letter())
    }
}
