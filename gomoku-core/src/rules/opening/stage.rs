//! What an opening asks of a player.

use core::fmt;

use crate::board::{Board, Point};

game_support::growing_enum! {
    /// What the [seat to act](crate::Game::seat_to_act) has to do in an opening. `Display` says it
    /// as an instruction.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Stage {
        /// [Place](crate::Action::Place) a stone of the [colour to move](crate::Game::to_move),
        /// which need not be the player's own.
        #[non_exhaustive]
        Place {
            /// Where it may go.
            zone: Zone,
        },
        /// [Choose](crate::Action::Choose) the colour to hold from here on.
        #[non_exhaustive]
        Choose {
            /// Whether the player may [defer](crate::Action::Defer) instead.
            may_defer: bool,
        },
        /// [Declare](crate::Action::Declare) how many fifth moves black is to offer.
        #[non_exhaustive]
        Declare {
            /// The largest number allowed. The smallest is 1.
            most: u8,
        },
        /// [Offer](crate::Action::Offer) a fifth move that is not symmetric to an earlier offer.
        #[non_exhaustive]
        Offer {
            /// How many are still to be offered, this one included.
            left: u8,
        },
        /// Keep one of the [offers](crate::Game::offers), by [placing](crate::Action::Place)
        /// black's stone on it.
        Keep,
    }
}

/// The part of the board where a stone of an opening may go. A square lies around
/// [`Board::center`], and is given by its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Zone {
    /// The whole board.
    Anywhere,
    /// Within a central square.
    Inside(u8),
    /// Beyond a central square.
    Outside(u8),
}

impl Zone {
    /// Whether `point` is on `board` and in this zone.
    pub fn contains(self, board: &Board, point: Point) -> bool {
        let center = board.center();
        let columns = point.x().abs_diff(center.x());
        let distance = columns.max(point.y().abs_diff(center.y()));
        board.contains(point)
            && match self {
                Self::Anywhere => true,
                Self::Inside(side) => distance <= side / 2,
                Self::Outside(side) => distance > side / 2,
            }
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Anywhere => write!(formatter, "anywhere"),
            Self::Inside(1) => write!(formatter, "on the centre"),
            Self::Inside(side) => write!(formatter, "inside the central {side} x {side}"),
            Self::Outside(side) => write!(formatter, "outside the central {side} x {side}"),
        }
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place { zone } => write!(formatter, "place a stone {zone}"),
            Self::Choose { may_defer: false } => write!(formatter, "choose a colour"),
            Self::Choose { may_defer: true } => write!(formatter, "choose a colour or defer"),
            Self::Declare { most } => write!(formatter, "declare 1 to {most} fifth moves"),
            Self::Offer { left: 1 } => write!(formatter, "offer 1 fifth move"),
            Self::Offer { left } => write!(formatter, "offer {left} fifth moves"),
            Self::Keep => write!(formatter, "keep one of the offers"),
        }
    }
}
