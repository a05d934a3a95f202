//! Carrying out actions.

use super::check::Approved;
use super::{Action, ActionError, Entry, Event, Events, Game, Outcome, Seat};
use crate::board::Point;
use crate::rules::{Allowance, Foul};

impl Game {
    /// Plays `action` for the seat that it falls to: an undo for the seat that moved last, and
    /// anything else for the seat to act. A server uses [`Game::apply_as`] instead.
    ///
    /// # Errors
    ///
    /// If the rules do not allow it. The game is then unchanged.
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        self.apply_within(None, action, &mut Allowance::unlimited())
    }

    /// Plays `action` on behalf of `seat`. A server can pass on whatever a client sends.
    ///
    /// The presets let a player take back their own last move without the opponent's consent, even
    /// one that ended the game. For rated games, [turn undo off](crate::RulesBuilder::allow_undo).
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
    #[inline]
    pub fn apply_as(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        self.apply_within(Some(seat), action, &mut Allowance::unlimited())
    }

    /// [`Game::apply_as`], or without a seat [`Game::apply`], with a bound on the judging.
    pub(crate) fn apply_within(
        &mut self,
        seat: Option<Seat>,
        action: Action,
        allowance: &mut Allowance,
    ) -> Result<Events, ActionError> {
        let seat = seat.unwrap_or_else(|| self.default_seat(action));
        let mut events = Events::default();
        match self.approve(seat, action, allowance)? {
            Approved::Place(point, foul) => self.place(seat, point, foul, &mut events),
            Approved::Pass => self.pass(seat, &mut events),
            Approved::Decide => self.decide(seat, action, &mut events),
            Approved::TakeBack(taken) => self.take_back(seat, taken, &mut events),
            Approved::Resign => self.resign(seat, &mut events),
        }
        Ok(events)
    }

    fn place(&mut self, seat: Seat, point: Point, foul: Option<Foul>, events: &mut Events) {
        let color = self.to_move;
        self.board.put(point, Some(color));
        self.history.push(Entry::Place { seat, color, point });
        self.to_move = color.opponent();
        self.progress.advance(Action::Place(point));
        events.push(Event::Placed { point, color });
        if let Some(kind) = foul {
            let winner = color.opponent();
            self.end(
                Outcome::Foul {
                    winner,
                    point,
                    kind,
                },
                events,
            );
        } else if self.rules.wins(&self.board, point, color) || self.board.is_full() {
            self.end_if_decided(events);
        }
    }

    fn pass(&mut self, seat: Seat, events: &mut Events) {
        let color = self.to_move;
        let is_second = matches!(self.history.last(), Some(Entry::Pass { .. }));
        self.history.push(Entry::Pass { seat, color });
        self.to_move = color.opponent();
        events.push(Event::Passed { color });
        if is_second {
            self.end(Outcome::Passes, events);
        }
    }

    fn decide(&mut self, seat: Seat, action: Action, events: &mut Events) {
        self.history.push(Entry::Decide { seat, action });
        self.follow_opening(seat, action);
        events.push(Event::Decided { seat, action });
    }

    fn take_back(&mut self, seat: Seat, action: Action, events: &mut Events) {
        self.history.pop();
        if matches!(action, Action::Place(_) | Action::Pass) {
            self.to_move = self.to_move.opponent();
        }
        if let Action::Place(point) = action {
            self.board.remove(point);
            let color = self.to_move;
            events.push(Event::TakenBack { point, color });
        } else {
            events.push(Event::Retracted { seat, action });
        }
        if self.history.len() < self.progress.entries() {
            self.rewind_opening();
        }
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
