//! The game, and what can be asked of it.

use alloc::vec::Vec;
use core::fmt;
use core::time::Duration;

use super::blast::{free_booster, joined_boosters};
use super::dealer::Dealer;
use super::event::Event;
use super::events::Events;
use super::history::History;
use super::state::{State, View, visible_getters};
use super::status::{Outcome, Status};
use crate::board::{Board, Cell, Group};
use crate::rules::{PowerUp, Rules};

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
    pub(crate) state: State,
    pub(crate) dealer: Dealer,
    pub(crate) history: History,
}

impl Game {
    visible_getters!();

    /// What a player may see, without the seed: what a server sends to a client.
    pub fn view(&self) -> View {
        View {
            rules: self.rules.clone(),
            state: self.state.clone(),
        }
    }

    /// The group at `cell`, if it is large enough to pop. The status plays no part.
    pub fn group_at(&self, cell: Cell) -> Option<Group> {
        self.poppable(cell).ok()
    }

    /// What the tiles of the group at `cell` would score, if it is large enough to pop.
    pub fn points_at(&self, cell: Cell) -> Option<u64> {
        Some(self.rules.points(self.group_at(cell)?.size()))
    }

    /// Every group that is large enough to pop. The status plays no part.
    #[inline]
    pub fn groups(&self) -> impl Iterator<Item = Group> {
        self.state.board.groups(self.rules.min_group())
    }

    /// The cells that a tap at `cell` would take, in order, to highlight: its group, or a booster
    /// and those that it would combine with. Empty if no tap is legal there. The status plays no part.
    pub fn cells_at(&self, cell: Cell) -> Vec<Cell> {
        match (self.group_at(cell), free_booster(&self.state.board, cell)) {
            (Some(group), _) => group.cells().collect(),
            (None, Some(_)) => joined_boosters(&self.state.board, cell).0.iter().collect(),
            (None, None) => Vec::new(),
        }
    }

    /// This game with another future: all that a player can see stays, and the tiles to come are
    /// drawn from `seed` alone. Games that look the same, with the same moves to undo, reseed to
    /// equal games.
    ///
    /// A clone or a save knows every future deal. A reseeded game is fair to search on; to a
    /// client, send a [`view`](Self::view).
    #[must_use]
    pub fn reseed(&self, seed: u64) -> Self {
        let mut game = self.clone();
        game.dealer = Dealer::new(seed);
        game
    }

    /// This game without its seed, and without the cost of keeping moves to undo.
    pub(crate) fn for_search(&self) -> Self {
        Self {
            rules: self.rules.without_undo(),
            state: self.state.clone(),
            dealer: Dealer::new(0),
            history: History::default(),
        }
    }

    pub(super) fn end(&mut self, outcome: Outcome, events: &mut Events) {
        self.state.status = Status::Over(outcome);
        events.push(Event::GameOver { outcome });
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "score {}", self.state.score)?;
        if let Some(target) = self.target() {
            write!(formatter, " of {target}, level {}", self.state.level)?;
        }
        if let Some(left) = self.state.moves_left {
            write!(formatter, ", moves left {left}")?;
        }
        for (goal, left) in self.rules.goals().iter().zip(&self.state.goals_left) {
            write!(
                formatter,
                ", {} to go {left}",
                self.rules.name_of(goal.target())
            )?;
        }
        if let Some(left) = self.state.time_left {
            // Rounded up, so that 0.0 shows only when the time is up.
            let tenths = left.as_nanos().div_ceil(100_000_000);
            write!(formatter, ", {}.{} s left", tenths / 10, tenths % 10)?;
        }
        write!(formatter, ", {}\n{}", self.state.status, self.state.board)
    }
}
