//! The aids that a player has a stock of.

use core::fmt;

/// An aid that the player spends from a stock. None counts against a limit of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PowerUp {
    /// Pays for [`Action::Remove`](crate::Action::Remove).
    Remove,
    /// Pays for [`Action::Paint`](crate::Action::Paint).
    Paint,
    /// Pays for [`Action::Shuffle`](crate::Action::Shuffle).
    Shuffle,
}

/// A count for each power-up, in the order of [`PowerUp::ALL`].
pub(crate) type Stock = [u32; PowerUp::ALL.len()];

impl PowerUp {
    /// Every power-up.
    pub const ALL: &[Self] = &[Self::Remove, Self::Paint, Self::Shuffle];
}

impl fmt::Display for PowerUp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Remove => "remove",
            Self::Paint => "paint",
            Self::Shuffle => "shuffle",
        })
    }
}
