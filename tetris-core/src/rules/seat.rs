//! The players of a match, and whom they attack.

use core::fmt;

use game_support::{Checksum, Fold};

macro_rules! seats {
    ($($later:ident)*) => {
        /// A player's place in a [`Match`](crate::Match): one of 99. [`Seat::new`] gives any, and
        /// [`index`](Self::index) is its place in a list of inputs or events.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Seat {
            /// At index 0.
            First,
            /// At index 1.
            Second,
            $(#[doc(hidden)] $later,)*
        }

        impl Seat {
            pub(crate) const EVERY: [Self; MAX_PLAYERS] = [Self::First, Self::Second, $(Self::$later),*];
        }
    };
}

seats! {
    Seat3 Seat4 Seat5 Seat6 Seat7 Seat8 Seat9 Seat10 Seat11 Seat12 Seat13 Seat14 Seat15
    Seat16 Seat17 Seat18 Seat19 Seat20 Seat21 Seat22 Seat23 Seat24 Seat25 Seat26 Seat27 Seat28
    Seat29 Seat30 Seat31 Seat32 Seat33 Seat34 Seat35 Seat36 Seat37 Seat38 Seat39 Seat40 Seat41
    Seat42 Seat43 Seat44 Seat45 Seat46 Seat47 Seat48 Seat49 Seat50 Seat51 Seat52 Seat53 Seat54
    Seat55 Seat56 Seat57 Seat58 Seat59 Seat60 Seat61 Seat62 Seat63 Seat64 Seat65 Seat66 Seat67
    Seat68 Seat69 Seat70 Seat71 Seat72 Seat73 Seat74 Seat75 Seat76 Seat77 Seat78 Seat79 Seat80
    Seat81 Seat82 Seat83 Seat84 Seat85 Seat86 Seat87 Seat88 Seat89 Seat90 Seat91 Seat92 Seat93
    Seat94 Seat95 Seat96 Seat97 Seat98 Seat99
}

pub(crate) const MAX_PLAYERS: usize = 99;

impl Seat {
    /// Both seats of a match of two. [`Match::seats`](crate::Match::seats) lists those of any.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The seat at `index`, if that is below 99.
    #[inline]
    pub fn new(index: usize) -> Option<Self> {
        Self::EVERY.get(index).copied()
    }

    /// Its place among the seats, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The other seat of a match of two.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::First => Self::Second,
            _ => Self::First,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::First => formatter.pad("the first seat"),
            Self::Second => formatter.pad("the second seat"),
            _ => formatter.pad(&alloc::format!("seat {}", self.index() + 1)),
        }
    }
}

/// How a player picks a target among several opponents. Of equals, one is drawn by lot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Targeting {
    /// One after the other, on a timer.
    InTurn,
    /// Anyone, and after each attack anyone again.
    Random,
    /// Whoever has the fewest attackers.
    Even,
    /// Whoever has received the fewest lines.
    LeastReceived,
    /// Whoever is nearest to losing, by the height of the stack and the garbage that waits.
    Knockouts,
    /// Everyone who aims at the player gets each attack whole. With nobody, as `Random`.
    Attackers,
    /// Whoever last attacked the player. With nobody, as `Random`.
    Payback,
    /// Whoever has the most badge points.
    Badges,
    /// This seat, for as long as it is an opponent who still plays. Otherwise as `Random`.
    Seat(Seat),
}

impl Fold for Targeting {
    fn fold_into(&self, sum: &mut Checksum) {
        sum.add(match *self {
            Self::InTurn => 0,
            Self::Random => 1,
            Self::Even => 2,
            Self::LeastReceived => 3,
            Self::Knockouts => 4,
            Self::Attackers => 5,
            Self::Payback => 6,
            Self::Badges => 7,
            Self::Seat(seat) => 256 + seat as u16,
        });
    }
}

/// Who receives an attack, of several opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Sharing {
    /// The sender's target.
    Target,
    /// All, in equal shares. The lines left over go one each to the target and the seats after it.
    Divide,
    /// All, and each gets it whole.
    All,
}

game_support::whole_settings!(Seat, Targeting);
crate::wire::whole_or_off!(Sharing = Sharing::Target);
game_support::fold_as_number!(Seat, Sharing);
