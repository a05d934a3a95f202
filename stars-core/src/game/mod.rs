//! The state machine: actions in, events out.

mod action;
mod clearable;
mod clock;
mod dealer;
mod digest;
mod edit;
mod event;
mod events;
mod gravity;
mod history;
mod level;
mod moves;
mod setup;
mod status;

use core::cmp::Reverse;
use core::fmt;
use core::time::Duration;

pub use action::{Action, ActionError};
#[cfg(feature = "serde")]
pub(crate) use dealer::Counts;
pub(crate) use dealer::Dealer;
pub use edit::{Edit, EditError};
pub use event::Event;
pub use events::{Events, EventsIntoIter};
pub(crate) use history::{History, PastMove};
pub use setup::{Setup, SetupError};
#[cfg(feature = "serde")]
pub(crate) use setup::{check_board, check_level};
pub use status::{EndCause, Outcome, Status};

use crate::board::{Board, Cell, Group};
use crate::rules::{Rules, Stock};

/// The whole state of a game. The same rules, seed and inputs give the same game everywhere.
///
/// Between calls every tile has landed, and a game in play has a move. A clone shares the rules and
/// the moves to undo. `Display` draws the game as text.
///
/// ```
/// use stars_core::{Action, Game, Rules};
///
/// let mut game = Game::new(Rules::samegame(), 7);
/// while let Some(cell) = game.hint() {
///     game.apply(Action::Pop(cell))?;
/// }
/// assert!(game.is_over());
/// # Ok::<(), stars_core::ActionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) board: Board,
    pub(crate) score: u64,
    pub(crate) time_left: Option<Duration>,
    pub(crate) status: Status,
    pub(crate) dealer: Dealer,
    pub(crate) level: u32,
    pub(crate) moves_left: Option<u32>,
    pub(crate) stock: Stock,
    pub(crate) history: History,
}

impl Game {
    /// A new game. The seed decides everything that is dealt.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::start(rules, Setup::new(), seed)
    }

    /// The rules that it is played by.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The tiles as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// Playing, paused, between levels or over.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether the game has ended. One that waits for its next level has not.
    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.status {
            Status::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// The group at `cell`, if it is large enough to pop. The status plays no part.
    pub fn group_at(&self, cell: Cell) -> Option<Group> {
        self.poppable(cell).ok()
    }

    /// What the group at `cell` would score, if it is large enough to pop.
    pub fn points_at(&self, cell: Cell) -> Option<u64> {
        Some(self.rules.points(self.group_at(cell)?.size()))
    }

    /// Every group that is large enough to pop. The status plays no part.
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.board.groups(self.rules.min_group())
    }

    /// A cell of a largest group, found without a search; `None` unless the game is in play.
    pub fn hint(&self) -> Option<Cell> {
        if self.status != Status::Playing {
            return None;
        }
        let moves = self
            .groups()
            .map(|group| (Reverse(group.size()), group.cell()));
        moves.min().map(|(_, cell)| cell)
    }

    /// This game with another future: all that a player can see stays, and the tiles to come are
    /// drawn from `seed` alone. Games that look the same, with the same moves to undo, reseed to
    /// equal games.
    ///
    /// A clone or a save knows every future deal. A reseeded game is fair to search on and safe
    /// to send to a client.
    #[must_use]
    pub fn reseed(&self, seed: u64) -> Self {
        let mut game = self.clone();
        game.dealer = Dealer::new(seed);
        game
    }

    fn end(&mut self, outcome: Outcome, events: &mut Events) {
        self.status = Status::Over(outcome);
        events.push(Event::GameOver { outcome });
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "score {}", self.score)?;
        if let Some(target) = self.target() {
            write!(formatter, " of {target}, level {}", self.level)?;
        }
        if let Some(left) = self.moves_left {
            write!(formatter, ", moves left {left}")?;
        }
        if let Some(left) = self.time_left {
            // Rounded up, so that 0.0 shows only when the time is up.
            let tenths = left.as_nanos().div_ceil(100_000_000);
            write!(formatter, ", {}.{} s left", tenths / 10, tenths % 10)?;
        }
        write!(formatter, ", {}\n{}", self.status, self.board)
    }
}
