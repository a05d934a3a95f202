//! How a match stands: its status, and each player's place and badges.

use core::fmt;

use super::state::Match;
use crate::game::{EndCause, Game, Outcome, Status};
use crate::rules::Seat;

/// Whether a [`Match`](super::Match) goes on. Once it is over, each game's own status has the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum MatchStatus {
    /// Time passes and moves are accepted.
    Playing,
    /// All games are paused.
    Paused,
    /// This player's team outlasted the others, or reached the goal first. If several reach it in
    /// one tick, the highest score wins.
    Won(Seat),
    /// The last players lost in one tick, or opponents reached the goal in one tick with the same
    /// score.
    Draw,
}

impl Match {
    /// Whether it is playing, paused, won or drawn.
    pub fn status(&self) -> MatchStatus {
        match self.leading_game().status() {
            Status::Playing => return MatchStatus::Playing,
            Status::Paused => return MatchStatus::Paused,
            Status::Over(_) => {}
        }
        let best = self.games.iter().filter_map(winning_score).max();
        let is_best = |&seat: &Seat| best.is_some() && winning_score(self.game(seat)) == best;
        let mut winners = self.seats().filter(is_best);
        match winners.next() {
            Some(first) if winners.all(|seat| self.team(seat) == self.team(first)) => {
                MatchStatus::Won(first)
            }
            _ => MatchStatus::Draw,
        }
    }

    /// Whether the team of `seat` has won.
    pub fn has_won(&self, seat: Seat) -> bool {
        matches!(self.status(), MatchStatus::Won(winner) if self.team(winner) == self.team(seat))
    }

    /// The team of `seat`, from 0. Without teams it is the seat's index.
    #[inline]
    pub fn team(&self, seat: Seat) -> usize {
        self.standing(seat).team.map_or(seat.index(), usize::from)
    }

    /// How many games go on.
    pub fn players_left(&self) -> usize {
        self.games.iter().filter(|game| !game.is_over()).count()
    }

    /// The place of a player whose game is over, from 1: one more than the players who outlasted
    /// them, so those who lose in one tick share it. Those who reach a goal together are ranked by
    /// score, and winners who play to the end share first place with their team.
    pub fn place(&self, seat: Seat) -> Option<u8> {
        let game = self.games.get(seat.index()).filter(|game| game.is_over())?;
        if let place @ 1.. = self.standing(seat).place {
            return Some(place);
        }
        let is_winner = |seat| winning_score(self.game(seat)).is_some() && self.has_won(seat);
        let is_ahead = |&other: &Seat| {
            is_winner(other) || winning_score(self.game(other)) > winning_score(game)
        };
        Some(match is_winner(seat) {
            true => 1,
            false => 1 + self.seats().filter(is_ahead).count() as u8,
        })
    }

    /// How many knock-outs `seat` is credited with. One goes to the last player who sent the loser
    /// garbage; between two players, to the one who outlasts the other.
    pub fn knockouts(&self, seat: Seat) -> u8 {
        match self.is_duel() {
            true => {
                let other = self.game(seat.opponent()).outcome();
                let fell = matches!(
                    other,
                    Some(Outcome::BlockOut | Outcome::LockOut | Outcome::TopOut)
                );
                (fell && self.has_won(seat)).into()
            }
            false => self.standing(seat).knockouts,
        }
    }

    /// The points towards badges: for each knock-out, one and all of the loser's.
    pub fn badge_points(&self, seat: Seat) -> u16 {
        match self.is_duel() {
            true => self.knockouts(seat).into(),
            false => self.standing(seat).points,
        }
    }

    /// How many of the rules' [`badge_points`](crate::Rules::badge_points) those reach.
    pub fn badges(&self, seat: Seat) -> u8 {
        let (steps, points) = (self.rules().badge_points(), self.badge_points(seat));
        steps.partition_point(|&step| step <= points) as u8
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

/// The score of a game that has ended well.
pub(super) fn winning_score(game: &Game) -> Option<u64> {
    let won = Outcome::Ended {
        cause: EndCause::Won,
    };
    let outcome = game.outcome()?;
    (outcome == Outcome::GoalReached || outcome == won).then(|| game.score())
}
