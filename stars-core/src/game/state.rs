//! What a player can see of a game.

use alloc::vec::Vec;
use core::time::Duration;

use super::status::{Outcome, Status};
use crate::board::Board;
use crate::rules::{PowerUp, Rules, Stock};

game_support::fields! {
    /// All of a game but its rules, its chance and its moves to undo.
    pub(crate) struct State {
        format_1(7) {
            board: Board = Board::empty(1, 1),
            score: u64 = 0,
            time_left: Option<Duration> = None,
            status: Status = Status::Playing,
            level: u32 = 1,
            moves_left: Option<u32> = None,
            stock: Stock = Stock::default(),
        }
        later {
            goals_left: Vec<u32> = Vec::new(),
            /// How many of each supply have entered in this level, up to the last that has any.
            entered: Vec<u32> = Vec::new(),
        }
    }
}

/// What a player may see of a game. It holds no seed, so a server can send it to a client.
///
/// ```
/// use stars_core::{Game, Rules};
///
/// let game = Game::new(Rules::timed(), 7);
/// assert_eq!(game.view().board(), game.board());
/// assert_eq!(game.view(), game.reseed(8).view());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) state: State,
}

/// The getters that a game and its view have in common.
macro_rules! visible_getters {
    () => {
        /// The rules that it is played by.
        pub fn rules(&self) -> &Rules {
            &self.rules
        }

        /// The pieces as they stand.
        pub fn board(&self) -> &Board {
            &self.state.board
        }

        /// The points so far.
        pub fn score(&self) -> u64 {
            self.state.score
        }

        /// Playing, paused, between levels or over.
        pub fn status(&self) -> Status {
            self.state.status
        }

        /// Whether the game has ended. One that waits for its next level has not.
        pub fn is_over(&self) -> bool {
            self.outcome().is_some()
        }

        /// How the game ended, if it has.
        pub fn outcome(&self) -> Option<Outcome> {
            match self.state.status {
                Status::Over(outcome) => Some(outcome),
                _ => None,
            }
        }

        /// The number of the level, from 1.
        pub fn level(&self) -> u32 {
            self.state.level
        }

        /// The score that this level asks for at its end, or `None` under rules without levels.
        pub fn target(&self) -> Option<u64> {
            self.rules.target(self.state.level)
        }

        /// The taps that are left in this level, or `None` under rules without a limit of moves.
        pub fn moves_left(&self) -> Option<u32> {
            self.state.moves_left
        }

        /// What is left of each of [the rules' goals](Rules::goals), in their order.
        pub fn goals_left(&self) -> &[u32] {
            &self.state.goals_left
        }

        /// The time on the clock, or `None` under rules without a time limit.
        pub fn time_left(&self) -> Option<Duration> {
            self.state.time_left
        }

        /// How many of this power-up the player has. The stock carries over from level to level.
        pub fn stock(&self, power_up: PowerUp) -> u32 {
            self.state.stock[power_up]
        }
    };
}
pub(super) use visible_getters;

impl View {
    visible_getters!();
}
