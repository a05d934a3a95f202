//! What players do.

use super::{Entry, Event, Events, Game, Outcome, Seat};
use crate::board::{Color, PlaceError, Point};

/// What a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Puts a stone of the colour to move on an empty point.
    Place(Point),
    /// Takes back the last move, if [the rules allow](crate::Rules::allow_undo), even one that ended the
    /// game. Only the seat that made the move may, and never past a resignation or an edit.
    Undo,
    /// Gives up. Either seat may, whoever is to move.
    Resign,
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// It is the other seat's turn, or the other seat's move to take back.
    #[error("only {expected} may do that")]
    #[non_exhaustive]
    WrongSeat {
        /// The seat that may act.
        expected: Seat,
    },
    /// The board has no such point.
    #[error("{}", PlaceError::OffBoard { point: *point })]
    #[non_exhaustive]
    OffBoard {
        /// The point that was asked for.
        point: Point,
    },
    /// A stone is already there.
    #[error("{}", PlaceError::Occupied { point: *point })]
    #[non_exhaustive]
    Occupied {
        /// The point that was asked for.
        point: Point,
    },
    /// The rules have undo turned off.
    #[error("these rules allow no undo")]
    UndoDisabled,
    /// No move was made since the start, or since the host's last edit.
    #[error("there is no move to take back")]
    NothingToUndo,
}

impl From<PlaceError> for ActionError {
    #[inline]
    fn from(error: PlaceError) -> Self {
        match error {
            PlaceError::OffBoard { point } => Self::OffBoard { point },
            PlaceError::Occupied { point } => Self::Occupied { point },
        }
    }
}

/// An action that has passed every check, with what it takes to carry it out.
enum Approved {
    Place(Point),
    TakeBack(Point, Color),
    Resign,
}

impl Game {
    /// Plays `action` for the seat that it falls to: an undo for the seat that moved last, and
    /// anything else for the seat to move. A server uses [`Game::apply_as`] instead.
    ///
    /// # Errors
    ///
    /// If the rules do not allow it. The game is then unchanged.
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        self.apply_as(self.default_seat(action), action)
    }

    /// Plays `action` on behalf of `seat`. It is safe to pass on whatever a client sends.
    ///
    /// ```
    /// use gomoku_core::{Action, ActionError, Game, Rules, Seat};
    ///
    /// let mut game = Game::new(Rules::freestyle());
    /// game.apply_as(Seat::First, Action::Place("h8".parse()?))?;
    /// let refused = game.apply_as(Seat::Second, Action::Undo);
    /// assert!(matches!(refused, Err(ActionError::WrongSeat { .. })));
    ///
    /// game.apply_as(Seat::First, Action::Resign)?;
    /// assert_eq!(game.winning_seat(), Some(Seat::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rules do not allow it, or not for this seat. The game is then unchanged.
    pub fn apply_as(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        let mut events = Events::default();
        match self.approve(seat, action)? {
            Approved::Place(point) => self.place(seat, point, &mut events),
            Approved::TakeBack(point, color) => self.take_back(point, color, &mut events),
            Approved::Resign => self.resign(seat, &mut events),
        }
        Ok(events)
    }

    /// The verdict of [`Game::apply`], without playing.
    ///
    /// # Errors
    ///
    /// The one that `apply` would give.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        self.check_as(self.default_seat(action), action)
    }

    /// The verdict of [`Game::apply_as`], without playing.
    ///
    /// # Errors
    ///
    /// The one that `apply_as` would give.
    #[inline]
    pub fn check_as(&self, seat: Seat, action: Action) -> Result<(), ActionError> {
        self.approve(seat, action).map(drop)
    }

    /// Every action that [`Game::apply`] accepts, undo and resignation included.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        self.candidates()
            .filter(|&action| self.check(action).is_ok())
    }

    /// Every action that [`Game::apply_as`] accepts from `seat`.
    pub fn legal_actions_as(&self, seat: Seat) -> impl Iterator<Item = Action> {
        self.candidates()
            .filter(move |&action| self.check_as(seat, action).is_ok())
    }

    fn candidates(&self) -> impl Iterator<Item = Action> {
        let places = self.board.empty_points().into_iter().map(Action::Place);
        places.chain([Action::Undo, Action::Resign])
    }

    #[inline]
    pub(crate) fn default_seat(&self, action: Action) -> Seat {
        match (action, self.history.last()) {
            (Action::Undo, Some(&Entry::Place { seat, .. })) => seat,
            _ => self.seat_of(self.to_move),
        }
    }

    #[inline]
    fn approve(&self, seat: Seat, action: Action) -> Result<Approved, ActionError> {
        let only = |expected| {
            (seat == expected)
                .then_some(())
                .ok_or(ActionError::WrongSeat { expected })
        };
        match (action, self.history.last()) {
            (Action::Undo, _) if !self.rules.allow_undo() => Err(ActionError::UndoDisabled),
            (Action::Undo, Some(&Entry::Place { seat, color, point })) => {
                only(seat)?;
                Ok(Approved::TakeBack(point, color))
            }
            _ if self.is_over() => Err(ActionError::GameOver),
            (Action::Undo, _) => Err(ActionError::NothingToUndo),
            (Action::Place(point), _) => {
                only(self.seat_of(self.to_move))?;
                self.board.check_place(point)?;
                Ok(Approved::Place(point))
            }
            (Action::Resign, _) => Ok(Approved::Resign),
        }
    }

    fn place(&mut self, seat: Seat, point: Point, events: &mut Events) {
        let color = self.to_move;
        self.board.set(point, Some(color));
        self.history.push(Entry::Place { seat, color, point });
        self.to_move = color.opponent();
        events.push(Event::Placed { point, color });
        if self.rules.wins(&self.board, point, color) || self.board.is_full() {
            self.end_if_decided(events);
        }
    }

    fn take_back(&mut self, point: Point, color: Color, events: &mut Events) {
        self.board.remove(point);
        self.history.pop();
        self.to_move = color;
        events.push(Event::TakenBack { point, color });
        if self.outcome.take().is_some() {
            events.push(Event::Reopened);
        }
    }

    fn resign(&mut self, seat: Seat, events: &mut Events) {
        self.history.push(Entry::Resign { seat });
        let winner = self.color_of(seat.opponent());
        self.end(Outcome::Resignation { winner }, events);
    }
}
