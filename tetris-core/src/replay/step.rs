//! The inputs of a game and of a match.

use alloc::vec::Vec;

#[cfg(feature = "serde")]
use crate::game::MAX_ITEMS;
use crate::game::{Action, Edit, Input};
use crate::versus::Seat;

/// One entry of a replay: what a peer or a spectator needs to follow a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Step {
    /// A call of [`Game::apply`](crate::Game::apply).
    Action(Action),
    /// A call of [`Game::edit`](crate::Game::edit).
    Edit(Edit),
    /// Calls of [`Game::tick`](crate::Game::tick).
    Ticks {
        /// The buttons held in each.
        input: Input,
        /// How many there are. A longer run takes several steps.
        count: u16,
    },
    /// A call of [`Game::apply_with`](crate::Game::apply_with).
    ActionWith(
        Action,
        #[cfg_attr(
            feature = "serde",
            serde(deserialize_with = "crate::wire::bounded::<MAX_ITEMS, _, _>")
        )]
        Vec<Edit>,
    ),
}

/// One entry of a match's replay: what a peer or a spectator needs to follow it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum MatchStep {
    /// A call of [`Match::apply`](crate::Match::apply).
    Action(Seat, Action),
    /// A call of [`Match::edit`](crate::Match::edit).
    Edit(Seat, Edit),
    /// Calls of [`Match::tick`](crate::Match::tick) in which at most the first two seats hold buttons.
    Ticks {
        /// The buttons that the players hold in each.
        inputs: [Input; 2],
        /// How many there are. A longer run takes several steps.
        count: u16,
    },
    /// A call of [`Match::apply_with`](crate::Match::apply_with).
    ActionWith(
        Seat,
        Action,
        #[cfg_attr(
            feature = "serde",
            serde(deserialize_with = "crate::wire::bounded::<MAX_ITEMS, _, _>")
        )]
        Vec<Edit>,
    ),
    /// Calls of [`Match::tick_all`](crate::Match::tick_all) in which a later seat holds a button.
    CrowdTicks {
        /// The buttons that the players hold in each, up to the last seat that holds any.
        #[cfg_attr(
            feature = "serde",
            serde(
                deserialize_with = "crate::wire::bounded::<{ crate::rules::MAX_PLAYERS }, _, _>"
            )
        )]
        inputs: Vec<Input>,
        /// How many there are.
        count: u16,
    },
}
