//! The two sides of a match, and how it stands.

use core::cmp::Ordering;
use core::fmt;

use crate::game::{EndCause, Game, Outcome, Status};

/// A side of a [`Match`](super::Match). In an array of two, `One` comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// At index 0.
    One,
    /// At index 1.
    Two,
}

impl Player {
    /// Both players, in order.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The other player.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "player {}", *self as u8 + 1)
    }
}

/// Whether a [`Match`](super::Match) goes on. Once it is over, each game's own status has the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum MatchStatus {
    /// Time passes and moves are accepted.
    Playing,
    /// Both games are paused.
    Paused,
    /// This player outlasted the other, or reached the goal first. If both reach it in one tick, the
    /// higher score wins.
    Won(Player),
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
                let [one, two] = games
                    .each_ref()
                    .map(|game| has_won(game).then(|| game.score()));
                match one.cmp(&two) {
                    Ordering::Greater => Self::Won(Player::One),
                    Ordering::Less => Self::Won(Player::Two),
                    Ordering::Equal => Self::Draw,
                }
            }
        }
    }
}

pub(super) fn has_won(game: &Game) -> bool {
    matches!(
        game.status(),
        Status::Over(Outcome::GoalReached | Outcome::Ended(EndCause::Won))
    )
}
