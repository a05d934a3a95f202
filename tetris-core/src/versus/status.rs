//! The two sides of a match, and how it stands.

use core::cmp::Ordering;
use core::fmt;

use crate::game::{EndCause, Game, Outcome, Status};

/// A side of a [`Match`](super::Match). In an array of two, `First` comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Seat {
    /// At index 0.
    First,
    /// At index 1.
    Second,
}

impl Seat {
    /// Both seats, in order.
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

/// Whether a [`Match`](super::Match) goes on. Once it is over, each game's own status has the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum MatchStatus {
    /// Time passes and moves are accepted.
    Playing,
    /// Both games are paused.
    Paused,
    /// This player outlasted the other, or reached the goal first. If both reach it in one tick, the
    /// higher score wins.
    Won(Seat),
    /// Both lost in one tick, or both reached the goal in one tick with the same score.
    Draw,
}

impl MatchStatus {
    #[inline]
    pub(super) fn of(games: &[Game; 2]) -> Self {
        match games[0].status() {
            Status::Playing => Self::Playing,
            Status::Paused => Self::Paused,
            Status::Over(_) => {
                let [first, second] = games
                    .each_ref()
                    .map(|game| has_won(game).then(|| game.score()));
                match first.cmp(&second) {
                    Ordering::Greater => Self::Won(Seat::First),
                    Ordering::Less => Self::Won(Seat::Second),
                    Ordering::Equal => Self::Draw,
                }
            }
        }
    }
}

impl fmt::Display for MatchStatus {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Playing => formatter.write_str("playing"),
            Self::Paused => formatter.write_str("paused"),
            Self::Won(seat) => write!(formatter, "over: {seat} wins"),
            Self::Draw => formatter.write_str("over: a draw"),
        }
    }
}

pub(super) fn has_won(game: &Game) -> bool {
    matches!(
        game.status(),
        Status::Over(
            Outcome::GoalReached
                | Outcome::Ended {
                    cause: EndCause::Won
                }
        )
    )
}
