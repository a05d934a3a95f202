//! One input, as a value.

use alloc::vec::Vec;
use core::time::Duration;

use crate::game::{Action, Edit, Game, Seat};
#[cfg(feature = "serde")]
use game_support::wire::bounded;

/// One input to a game: what a replay holds, and what a host sends to a spectator.
///
/// A step can be an edit, so a server takes [`Action`]s from its clients, never steps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Step {
    /// A call of [`Game::apply`].
    Action(Action),
    /// A call of [`Game::edit`].
    Edit(Edit),
    /// A call of [`Game::apply_as`]. It is recorded as [`Step::Action`] where that means the same.
    ActionAs(Seat, Action),
    /// A call of [`Game::apply_with`].
    ActionWith(
        Action,
        #[cfg_attr(
            feature = "serde",
            serde(deserialize_with = "bounded::<{ Game::MAX_EDITS }, _, _>")
        )]
        Vec<Edit>,
    ),
    /// The time that passed between two inputs.
    Advance(Duration),
}

impl Step {
    /// The seat that gives up, if this step is a resignation and comes next in `game`. It is for a
    /// [`Policy`](crate::Policy).
    pub fn resigning_seat(&self, game: &Game) -> Option<Seat> {
        match *self {
            Self::ActionAs(seat, Action::Resign) => Some(seat),
            Self::Action(Action::Resign) | Self::ActionWith(Action::Resign, _) => {
                game.seat_to_act()
            }
            _ => None,
        }
    }
}
