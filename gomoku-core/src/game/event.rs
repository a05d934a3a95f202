//! What actions and edits report.

use core::iter::FusedIterator;
use core::slice;

use smallvec::SmallVec;

use super::action::Action;
use super::seat::Seat;
use super::status::Outcome;
use crate::board::{Board, BoardError, Color, Point};

/// Something that happened. Only `Placed`, `TakenBack` and `StoneSet` change the board, and
/// [`apply_to`](Self::apply_to) does the same to a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(remote = "Self")
)]
#[non_exhaustive]
pub enum Event {
    /// A player put down a stone.
    #[non_exhaustive]
    Placed {
        /// Where it is.
        point: Point,
        /// Its colour.
        color: Color,
    },
    /// An undo took a stone off, and its colour is to move again.
    #[non_exhaustive]
    TakenBack {
        /// Where it was.
        point: Point,
        /// Its colour.
        color: Color,
    },
    /// The host changed a point, or an undo changed it back. The turn is unchanged.
    #[non_exhaustive]
    StoneSet {
        /// The point.
        point: Point,
        /// What it held.
        before: Option<Color>,
        /// What it holds.
        after: Option<Color>,
    },
    /// The game ended.
    #[non_exhaustive]
    GameOver {
        /// How.
        outcome: Outcome,
    },
    /// The move that had ended the game was taken back, so play goes on.
    Reopened,
    /// A player gave up the turn.
    #[non_exhaustive]
    Passed {
        /// The colour that placed no stone.
        color: Color,
    },
    /// A player chose a colour, deferred, declared or offered in an opening. The offers lapse with
    /// the next `Placed`, and stand again if it is taken back.
    #[non_exhaustive]
    Decided {
        /// Who.
        seat: Seat,
        /// What they did.
        action: Action,
    },
    /// An undo took back a pass or a decision, and its seat is to act again.
    #[non_exhaustive]
    Retracted {
        /// Who had made it.
        seat: Seat,
        /// What it was.
        action: Action,
    },
    /// A seat asked for a takeback. The request lapses with any event but its answer.
    #[non_exhaustive]
    UndoAsked {
        /// Who asks.
        seat: Seat,
    },
    /// A seat granted a takeback. The events of the turns that are taken back follow.
    #[non_exhaustive]
    UndoAccepted {
        /// Who granted it.
        seat: Seat,
    },
    /// A seat refused a takeback.
    #[non_exhaustive]
    UndoDeclined {
        /// Who refused it.
        seat: Seat,
    },
}

#[cfg(feature = "serde")]
game_support::growing_enum!(Event {
    Placed: 2,
    TakenBack: 2,
    StoneSet: 3,
    GameOver: 1,
    Passed: 1,
    Decided: 2,
    Retracted: 2,
    UndoAsked: 1,
    UndoAccepted: 1,
    UndoDeclined: 1
});

impl Event {
    /// Does to `board` what this event did to the game's. A copy that is given every event in order
    /// equals the real board, even when a later release adds events.
    ///
    /// ```
    /// use gomoku_core::{Action, Game, Point, Rules};
    ///
    /// let mut game = Game::new(Rules::freestyle());
    /// let mut copy = game.board().clone();
    /// for event in game.apply(Action::Place(Point::new(7, 7)))? {
    ///     event.apply_to(&mut copy)?;
    /// }
    /// assert_eq!(&copy, game.board());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the point is off `board`, or `Placed` finds it occupied.
    /// The board is then unchanged.
    pub fn apply_to(&self, board: &mut Board) -> Result<(), BoardError> {
        match *self {
            Self::Placed { point, color } => board.place(point, color),
            Self::TakenBack { point, .. } => board.set(point, None),
            Self::StoneSet { point, after, .. } => board.set(point, after),
            Self::GameOver { .. }
            | Self::Reopened
            | Self::Passed { .. }
            | Self::Decided { .. }
            | Self::Retracted { .. }
            | Self::UndoAsked { .. }
            | Self::UndoAccepted { .. }
            | Self::UndoDeclined { .. } => Ok(()),
        }
    }
}

/// What one action or edit caused, in order. It borrows nothing, and a move allocates none.
/// With serde it is a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Events(SmallVec<Inline>);

/// What a move reports at most: a change to the board, and one to the status.
type Inline = [Event; 2];

impl Events {
    #[inline]
    pub(crate) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub(super) fn pop(&mut self) {
        self.0.pop();
    }

    /// The events, in order.
    #[inline]
    pub fn iter(&self) -> slice::Iter<'_, Event> {
        self.0.iter()
    }

    /// How many events there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether nothing happened.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIntoIter;

    #[inline]
    fn into_iter(self) -> EventsIntoIter {
        EventsIntoIter(self.0.into_iter())
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The owning iterator over [`Events`].
#[derive(Clone, Debug)]
pub struct EventsIntoIter(smallvec::IntoIter<Inline>);

impl Iterator for EventsIntoIter {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for EventsIntoIter {}

impl FusedIterator for EventsIntoIter {}
