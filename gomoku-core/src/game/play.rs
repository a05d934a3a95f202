//! Carrying out actions.

use super::action::{Action, ActionError};
use super::event::{Event, Events};
use super::history::Entry;
use super::seat::Seat;
use super::state::Game;
use super::status::Outcome;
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
    /// A move is taken back only if the opponent agrees, so [`Action::Undo`] is refused here.
    ///
    /// ```
    /// use gomoku_core::{Action, Game, Rules, Seat};
    ///
    /// let mut game = Game::new(Rules::freestyle());
    /// game.apply_as(Seat::First, Action::Place("h8".parse()?))?;
    /// assert!(game.apply_as(Seat::First, Action::Undo).is_err());
    ///
    /// game.apply_as(Seat::First, Action::AskUndo)?;
    /// game.apply_as(Seat::Second, Action::AcceptUndo)?;
    /// assert!(game.board().is_empty());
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
        self.require_consent(seat, action)?;
        self.apply_within(Some(seat), action, &mut Allowance::unlimited())
    }

    /// [`Game::apply_as`], or without a seat [`Game::apply`], with a bound on the judging. A seat
    /// can undo by itself here, as replays of format 1 may have it.
    pub(crate) fn apply_within(
        &mut self,
        seat: Option<Seat>,
        action: Action,
        allowance: &mut Allowance,
    ) -> Result<Events, ActionError> {
        let seat = seat.or_else(|| self.implied_seat(action));
        let seat = seat.ok_or(ActionError::NeedsSeat)?;
        let foul = self.approve(seat, action, allowance)?;
        let mut events = Events::default();
        match action {
            Action::Place(point) => self.place(seat, point, foul, &mut events),
            Action::Pass => self.pass(seat, &mut events),
            Action::Undo => self.take_back(&mut events),
            Action::Resign => self.resign(seat, &mut events),
            _ if action.is_about_consent() => self.settle_consent(seat, action, &mut events),
            _ => self.decide(seat, action, &mut events),
        }
        if action.takes_turn() {
            self.press_clock(seat);
        }
        Ok(events)
    }

    fn place(&mut self, seat: Seat, point: Point, foul: Option<Foul>, events: &mut Events) {
        let color = self.to_move;
        self.board.put(point, Some(color));
        self.push(Entry::Place { seat, color, point });
        self.to_move = color.opponent();
        self.progress.advance(Action::Place(point));
        events.push(Event::Placed { point, color });
        if let Some(kind) = foul {
            let winner = color.opponent();
            let outcome = Outcome::Foul {
                winner,
                point,
                kind,
            };
            self.end(outcome, events);
        } else if self.rules.wins(&self.board, point, color) || self.rules.is_full(&self.board) {
            self.end_if_decided(events);
        }
    }

    fn pass(&mut self, seat: Seat, events: &mut Events) {
        let color = self.to_move;
        let is_second = matches!(self.history.last(), Some(Entry::Pass { .. }));
        self.push(Entry::Pass { seat, color });
        self.to_move = color.opponent();
        events.push(Event::Passed { color });
        if is_second {
            self.end(Outcome::Passes, events);
        }
    }

    fn decide(&mut self, seat: Seat, action: Action, events: &mut Events) {
        self.push(Entry::Decide { seat, action });
        self.follow_opening(seat, action);
        events.push(Event::Decided { seat, action });
    }

    fn resign(&mut self, seat: Seat, events: &mut Events) {
        self.push(Entry::Resign { seat });
        let winner = self.color_of(seat.opponent());
        self.end(Outcome::Resignation { winner }, events);
    }
}
