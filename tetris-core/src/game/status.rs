//! Whether a game goes on, and what it is doing.

use core::fmt;

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Status {
    /// Time passes and moves are accepted.
    Playing,
    /// Time stands still and moves are refused.
    Paused,
    /// Nothing more can happen.
    Over(Outcome),
}

game_support::growing_enum! {
    /// Why a game ended.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Outcome {
        /// A new piece overlapped the stack.
        BlockOut,
        /// The stack, or the falling piece, was pushed out of the top of the field.
        TopOut,
        /// The queue ran out under [`AfterQueue::End`](super::AfterQueue::End).
        OutOfPieces,
        /// The host ended it with [`Edit::End`](super::Edit::End).
        #[non_exhaustive]
        Ended {
            /// The host's reason.
            cause: EndCause,
        },
        /// A piece locked wholly in the hidden rows.
        LockOut,
        /// The [`Goal`](crate::Goal) of the rules was reached.
        GoalReached,
    }
}

/// The host's reason for ending a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum EndCause {
    /// The player reached the host's goal.
    Won,
    /// The player failed by the host's rules.
    Lost,
    /// The host's clock ran out.
    TimeUp,
    /// The player gave up or left.
    Forfeit,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Playing => formatter.write_str("playing"),
            Self::Paused => formatter.write_str("paused"),
            Self::Over(outcome) => write!(formatter, "over: {outcome}"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::BlockOut => "block out",
            Self::TopOut => "top out",
            Self::LockOut => "lock out",
            Self::GoalReached => "goal reached",
            Self::OutOfPieces => "out of pieces",
            Self::Ended { cause } => match cause {
                EndCause::Won => "won",
                EndCause::Lost => "lost",
                EndCause::TimeUp => "time is up",
                EndCause::Forfeit => "forfeit",
            },
        })
    }
}

/// What a game is doing. [`Game::phase_progress`](super::Game::phase_progress) says how far it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Phase {
    /// The piece is in the air, on its way to the next row.
    Falling,
    /// The piece has landed and can still be moved.
    Locking,
    /// The board's full rows stand until the line-clear delay has passed, or the game ends.
    Clearing,
    /// The next piece appears when the entry delay has passed.
    Entering,
}
