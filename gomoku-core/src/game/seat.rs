//! The two players.

use core::fmt;

/// A player, apart from the colour that they hold. A server gives each client one seat for the
/// whole game, and [`Game::color_of`](crate::Game::color_of) tells its colour.
///
/// `as usize` gives its place in [`Seat::ALL`], for arrays of clocks or connections:
///
/// ```
/// assert_eq!(gomoku_core::Seat::ALL.map(|seat| seat as usize), [0, 1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Seat {
    /// Starts with black, unless the [`Setup`](crate::Setup) says otherwise.
    First,
    /// The other player.
    Second,
}

game_support::fold_as_number!(Seat);
game_support::whole_settings!(Seat);

impl Seat {
    /// The first seat, then the second.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The other seat.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::First => "the first seat",
            Self::Second => "the second seat",
        })
    }
}
