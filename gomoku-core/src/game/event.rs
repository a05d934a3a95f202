//! What actions and edits report.

use smallvec::SmallVec;

use super::action::Action;
use super::seat::Seat;
use super::status::Outcome;
use crate::board::{Board, BoardError, Color, Point};

game_support::growing_enum! {
    /// Something that happened. Only `Placed`, `TakenBack` and `StoneSet` change the board, and
    /// [`apply_to`](Self::apply_to) does the same to a copy.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        /// A player chose a colour, deferred, declared or offered in an opening. The offers lapse
        /// with the next `Placed`, and stand again if it is taken back.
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
        /// A seat asked for a takeback. The request lapses with the next turn or edit.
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
        /// A seat's main time or a byo-yomi period ran out, and a period began.
        #[non_exhaustive]
        PeriodBegan {
            /// Whose clock it is.
            seat: Seat,
            /// The periods that are left, with this one.
            periods: u8,
        },
    }
}

impl Event {
    /// Sets a point that is on `board`, and reports it.
    pub(super) fn set_stone(board: &mut Board, point: Point, after: Option<Color>) -> Self {
        let before = board.get(point);
        board.put(point, after);
        Self::StoneSet {
            point,
            before,
            after,
        }
    }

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
            _ => Ok(()),
        }
    }
}

// Two are what a move reports at most: a change to the board, and one to the status. The most that
// are read is more than a takeback of many turns causes, with all the edits that rode on them.
game_support::event_list! {
    /// What one action or edit caused, in order. It borrows nothing, and a move allocates none.
    /// It serializes as a list.
    pub struct Events(SmallVec<[Event; 2]>) of Event, at most 1 << 15
}

impl Events {
    pub(super) fn pop(&mut self) {
        self.0.pop();
    }
}
