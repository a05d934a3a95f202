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

/// A count for each power-up, in the order of [`PowerUp::all`].
pub(crate) type Stock<Count = u32> = [Count; PowerUp::ALL.len()];

impl PowerUp {
    pub(crate) const ALL: [Self; 3] = [Self::Remove, Self::Paint, Self::Shuffle];

    /// Every power-up.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter()
    }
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
