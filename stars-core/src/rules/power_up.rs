//! The aids that a player has a stock of.

use core::fmt;
use core::ops::{Index, IndexMut};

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

game_support::whole_settings!(PowerUp);

game_support::fields! {
    /// A count for each power-up.
    #[derive(Copy, Hash)]
    pub(crate) struct Stock(off = Self::default()) {
        remove: u32 = 0,
        paint: u32 = 0,
        shuffle: u32 = 0,
    }
}

impl Stock {
    pub(crate) fn from_fn(count: impl FnMut(PowerUp) -> u32) -> Self {
        let [remove, paint, shuffle] = PowerUp::ALL.map(count);
        Self {
            remove,
            paint,
            shuffle,
        }
    }
}

impl Index<PowerUp> for Stock {
    type Output = u32;

    fn index(&self, power_up: PowerUp) -> &u32 {
        [&self.remove, &self.paint, &self.shuffle][power_up as usize]
    }
}

impl IndexMut<PowerUp> for Stock {
    fn index_mut(&mut self, power_up: PowerUp) -> &mut u32 {
        match power_up {
            PowerUp::Remove => &mut self.remove,
            PowerUp::Paint => &mut self.paint,
            PowerUp::Shuffle => &mut self.shuffle,
        }
    }
}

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
