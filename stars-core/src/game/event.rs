//! What a game reports.

use alloc::boxed::Box;
use alloc::vec::{self, Vec};
use core::slice;
use core::time::Duration;

use super::Outcome;
use crate::board::{Board, Cell, Kind};

/// One thing that happened. A copy of the board that follows the events in order equals the real
/// one.
///
/// A pop gives `Popped`, then `TimeAdded` if it earned time, then each column's `Fell` and
/// `Entered` from the bottom up, and last `Dealt` if no move was left.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Event {
    /// The player popped a group, and its cells are empty.
    #[non_exhaustive]
    Popped {
        /// The kind of its tiles.
        kind: Kind,
        /// Where they stood.
        cells: Vec<Cell>,
        /// What the group is worth.
        points: u64,
    },
    /// The host removed a tile, and its cell is empty.
    #[non_exhaustive]
    Removed {
        /// Where it stood.
        cell: Cell,
        /// Its kind.
        kind: Kind,
    },
    /// The host put a tile in the place of another.
    #[non_exhaustive]
    Placed {
        /// Where it stands.
        cell: Cell,
        /// Its kind.
        kind: Kind,
    },
    /// A tile fell straight down.
    #[non_exhaustive]
    Fell {
        /// The cell that it left.
        from: Cell,
        /// The cell where it landed.
        to: Cell,
        /// Its kind.
        kind: Kind,
    },
    /// A new tile fell in from above the board.
    #[non_exhaustive]
    Entered {
        /// The cell where it landed.
        cell: Cell,
        /// Its kind.
        kind: Kind,
        /// The row that it starts from. A column's new tiles are stacked on top of the board, so
        /// if every tile moves one cell a step, none overtakes another.
        from_y: u8,
    },
    /// No move was left, and the whole board was dealt again.
    #[non_exhaustive]
    Dealt {
        /// The new board.
        board: Box<Board>,
    },
    /// The host changed the score.
    #[non_exhaustive]
    ScoreChanged {
        /// The new total.
        score: u64,
    },
    /// A large group or the host put time on the clock.
    #[non_exhaustive]
    TimeAdded {
        /// How much the clock gained.
        time: Duration,
    },
    /// The player paused.
    Paused,
    /// The player resumed.
    Resumed,
    /// The game ended.
    #[non_exhaustive]
    GameOver {
        /// How it ended.
        outcome: Outcome,
    },
}

/// The events of one call, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Events(Vec<Event>);

impl Events {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }

    pub(super) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub(crate) fn append(&mut self, later: Self) {
        self.0.extend(later);
    }

    /// The events, by reference.
    pub fn iter(&self) -> slice::Iter<'_, Event> {
        self.0.iter()
    }

    /// The number of events.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether nothing happened.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = vec::IntoIter<Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
