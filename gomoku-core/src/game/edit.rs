//! What the host does.

use super::action::ActionError;
use super::seat::Seat;
use crate::board::{BoardError, Color, Point};

game_support::growing_enum! {
    /// What the host does. It is not an [`Action`](crate::Action), so a client cannot send one. No
    /// undo reaches past it, unless it [rides on an action](crate::Game::apply_with).
    #[serde(deny_unknown_fields)]
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Edit {
        /// Adds, replaces or removes a stone, and leaves the turn alone. A five or a full board
        /// ends the game as after a move, so to rearrange stones, remove before adding.
        SetStone {
            /// The point to change.
            point: Point,
            /// What it is to hold.
            stone: Option<Color>,
        },
        /// Ends the game.
        End(EndCause),
    }
}

game_support::growing_enum! {
    /// Why the host [ends a game](Edit::End).
    #[serde(deny_unknown_fields)]
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum EndCause {
        /// A player ran out of time on a clock that the host keeps. [That of the
        /// rules](crate::Rules::clock) ends the game by itself.
        TimeUp {
            /// That player.
            loser: Seat,
        },
        /// A player left, or broke the host's rules.
        Forfeit {
            /// That player.
            loser: Seat,
        },
        /// Both players agreed to a draw.
        AgreedDraw,
    }
}
/// Why an edit was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum EditError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such point.
    #[error("{}", BoardError::OffBoard { point: *point })]
    #[non_exhaustive]
    OffBoard {
        /// The point that was asked for.
        point: Point,
    },
    /// No more points can be set, because the history has 65,536 entries. The game can still be
    /// played out or ended, and [`to_setup`](crate::Game::to_setup) starts one with the history cleared.
    #[error("the history is too long to set another point")]
    HistoryFull,
    /// No point can be set during an opening, whose turns count on the stones before them.
    #[error("no point can be set during the opening")]
    InOpening,
    /// The change would give both colours a winning run, as cutting an overline short can.
    #[error("both colours would have five in a row")]
    TwoWinners,
    /// Edits ride only on a move, a pass or a decision of an opening.
    #[error("edits can only ride on an action that takes a turn")]
    NoTurn,
    /// Too many edits ride on an action.
    #[error("a list of edits has at most {limit} items")]
    #[non_exhaustive]
    TooLong {
        /// The most that it may list.
        limit: usize,
    },
    /// The [`Recorder`](crate::Recorder) holds as many steps as a replay can.
    #[error("the replay is full")]
    ReplayFull,
    /// The point is [blocked](crate::Board::block).
    #[error("{}", BoardError::Blocked { point: *point })]
    #[non_exhaustive]
    Blocked {
        /// The point that was asked for.
        point: Point,
    },
}

game_support::step_error!(ActionError, EditError);
