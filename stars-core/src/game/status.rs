//! Whether a game goes on, and why it ended.

use core::fmt;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Status {
    /// The clock runs and groups can be popped.
    Playing,
    /// The clock stands and pops are refused.
    Paused,
    /// The level ended with its target met. The clock stands until
    /// [`Action::NextLevel`](crate::Action::NextLevel).
    LevelFinished,
    /// Nothing changes any more, unless the move that ended the game is undone or the host adds
    /// moves.
    Over(Outcome),
}

game_support::growing_enum! {
    /// How a game ended.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Outcome {
        /// The clock reached zero.
        TimeUp,
        /// The host ended it with [`Edit::End`](crate::Edit::End).
        #[non_exhaustive]
        Ended {
            /// The cause that the host gave.
            cause: EndCause,
        },
        /// No tile is left, under rules without levels or goals.
        Cleared,
        /// No tap is left and no shuffle helps, under rules without levels.
        NoMoves,
        /// No move of the limit is left, under rules without levels.
        /// [`Edit::AddMoves`](crate::Edit::AddMoves) lets the game go on.
        OutOfMoves,
        /// A level ended with the score below its target.
        TargetMissed,
        /// Every goal is met.
        #[non_exhaustive]
        Won {
            /// From 1 to 3, by [the score](crate::Rules::stars).
            stars: u8,
        },
    }
}

game_support::whole_settings!(Status);
/// Why the host ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum EndCause {
    /// The player met a goal of the host's.
    Won,
    /// The player failed by a rule of the host's.
    Lost,
    /// A clock of the host's ran out.
    TimeUp,
    /// The player gave up or left.
    Forfeit,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Playing => formatter.write_str("playing"),
            Self::Paused => formatter.write_str("paused"),
            Self::LevelFinished => formatter.write_str("level finished"),
            Self::Over(outcome) => write!(formatter, "over: {outcome}"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::TimeUp => "time is up",
            Self::Cleared => "board cleared",
            Self::NoMoves => "no group left",
            Self::OutOfMoves => "out of moves",
            Self::TargetMissed => "target missed",
            Self::Won { stars: 1 } => "won with 1 star",
            Self::Won { stars: 2 } => "won with 2 stars",
            Self::Won { .. } => "won with 3 stars",
            Self::Ended { cause } => match cause {
                EndCause::Won => "won",
                EndCause::Lost => "lost",
                EndCause::TimeUp => "time is up",
                EndCause::Forfeit => "forfeit",
            },
        })
    }
}
