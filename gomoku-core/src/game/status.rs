//! Whether a game is over, and how it ended.

use core::fmt;

use crate::board::{Board, Color, Point, PointSet};
use crate::rules::{Foul, Rules};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Status {
    /// A player is to act.
    Playing,
    /// The game has ended.
    Over(Outcome),
}

game_support::growing_enum! {
    /// How a game ended. It names colours; [`Game::winning_seat`](crate::Game::winning_seat) names
    /// the player.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Outcome {
        /// A winning run is on the board.
        #[non_exhaustive]
        Five {
            /// The colour of the run.
            winner: Color,
            /// The stones of every winning run: more than five if one is longer, or several cross.
            stones: PointSet,
        },
        /// A draw: no point is empty.
        FullBoard,
        /// The loser resigned.
        #[non_exhaustive]
        Resignation {
            /// The colour that did not resign.
            winner: Color,
        },
        /// The loser ran out of time.
        #[non_exhaustive]
        TimeUp {
            /// The colour that had time left.
            winner: Color,
        },
        /// The host ruled against the loser.
        #[non_exhaustive]
        Forfeit {
            /// The colour that was given the game.
            winner: Color,
        },
        /// A draw that both players agreed to.
        AgreedDraw,
        /// The loser played a forbidden point, under rules where [that loses](Rules::foul_loses).
        #[non_exhaustive]
        Foul {
            /// The colour that did not foul.
            winner: Color,
            /// The forbidden point, which holds the loser's stone.
            point: Point,
            /// What that stone made.
            kind: Foul,
        },
        /// A draw: two passes in a row.
        Passes,
    }
}

impl Outcome {
    /// The colour that won, or `None` for a draw.
    pub fn winner(&self) -> Option<Color> {
        match *self {
            Self::Five { winner, .. }
            | Self::Resignation { winner }
            | Self::Foul { winner, .. }
            | Self::TimeUp { winner }
            | Self::Forfeit { winner } => Some(winner),
            Self::FullBoard | Self::AgreedDraw | Self::Passes => None,
        }
    }

    /// The stones of the winning runs; none if the game ended another way.
    pub fn winning_stones(&self) -> PointSet {
        match *self {
            Self::Five { stones, .. } => stones,
            _ => PointSet::default(),
        }
    }

    /// The end that the stones alone show, if any. At most one colour may have a winning run.
    pub(super) fn on_board(rules: &Rules, board: &Board) -> Option<Self> {
        let five = Color::ALL.into_iter().find_map(|winner| {
            let stones = rules.winning_stones(board, winner);
            (!stones.is_empty()).then_some(Self::Five { winner, stones })
        });
        five.or_else(|| rules.is_full(board).then_some(Self::FullBoard))
    }
}

pub(super) fn has_two_winners(rules: &Rules, board: &Board) -> bool {
    let has_won = |color| !rules.winning_stones(board, color).is_empty();
    Color::ALL.into_iter().all(has_won)
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Playing => formatter.write_str("playing"),
            Self::Over(outcome) => write!(formatter, "over: {outcome}"),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::Five { .. } => "with five",
            Self::FullBoard => "on a full board",
            Self::Resignation { .. } => "by resignation",
            Self::TimeUp { .. } => "on time",
            Self::Forfeit { .. } => "by forfeit",
            Self::AgreedDraw => "by agreement",
            Self::Foul { winner, kind, .. } => {
                return write!(formatter, "{winner} wins by {}'s {kind}", winner.opponent());
            }
            Self::Passes => "by two passes",
        };
        match self.winner() {
            Some(winner) => write!(formatter, "{winner} wins {cause}"),
            None => write!(formatter, "draw {cause}"),
        }
    }
}
