//! Taking turns back, at one table or by consent.

use super::action::{Action, ActionError, only};
use super::event::{Event, Events};
use super::history::Entry;
use super::seat::Seat;
use super::state::Game;

impl Game {
    /// How many times to [undo](Action::Undo) to take back the last turn of `seat` with all that
    /// followed it, as a player expects against a bot.
    ///
    /// ```
    /// use gomoku_core::{Action, Game, Rules, Seat};
    ///
    /// let mut game = Game::new(Rules::freestyle());
    /// game.apply(Action::Place("h8".parse()?))?;
    /// game.apply(Action::Place("i9".parse()?))?;
    /// for _ in 0..game.undo_count(Seat::First)? {
    ///     game.apply(Action::Undo)?;
    /// }
    /// assert!(game.history().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an undo is refused, or `seat` has had no turn since the start or the last edit.
    pub fn undo_count(&self, seat: Seat) -> Result<usize, ActionError> {
        self.check(Action::Undo)?;
        let later = self.turn_takers().position(|taker| taker == seat);
        Ok(later.ok_or(ActionError::NothingToUndo)? + 1)
    }

    /// The seat that has [asked for a takeback](Action::AskUndo), and waits for the answer.
    #[inline]
    pub fn undo_request(&self) -> Option<Seat> {
        self.later.undo_request
    }

    /// Who took each turn that can be undone, the latest first.
    pub(super) fn turn_takers(&self) -> impl Iterator<Item = Seat> {
        let entries = self.history.iter().rev();
        let entries = entries.filter(|entry| entry.riding_edit().is_none());
        entries.map_while(|entry| Some(entry.turn()?.0))
    }

    pub(super) fn check_undo(&self, seat: Seat) -> Result<(), ActionError> {
        match self.turn_takers().next() {
            _ if !self.rules.allow_undo() => Err(ActionError::UndoNotAllowed),
            Some(taker) => only(taker, seat),
            None if self.is_over() => Err(ActionError::GameOver),
            None => Err(ActionError::NothingToUndo),
        }
    }

    /// Refuses the undo that a seat makes by itself.
    #[inline]
    pub(super) fn require_consent(&self, seat: Seat, action: Action) -> Result<(), ActionError> {
        match action {
            Action::Undo => self
                .check_undo(seat)
                .and(Err(ActionError::UndoNeedsConsent)),
            _ => Ok(()),
        }
    }

    pub(super) fn check_consent(&self, seat: Seat, action: Action) -> Result<(), ActionError> {
        match (action, self.undo_request()) {
            (Action::AskUndo, Some(_)) => Err(ActionError::UndoRequestOpen),
            (Action::AskUndo, None) if self.later.undo_declined[seat as usize] => {
                Err(ActionError::UndoDeclined)
            }
            (Action::AskUndo, None) => self.undo_count(seat).map(drop),
            (_, Some(asker)) => only(asker.opponent(), seat),
            (_, None) => Err(ActionError::NoUndoRequest),
        }
    }

    pub(super) fn settle_consent(&mut self, seat: Seat, action: Action, events: &mut Events) {
        self.later.undo_request = (action == Action::AskUndo).then_some(seat);
        match action {
            Action::AskUndo => events.push(Event::UndoAsked { seat }),
            Action::AcceptUndo => {
                events.push(Event::UndoAccepted { seat });
                for _ in 0..self.undo_count(seat.opponent()).unwrap_or(0) {
                    self.take_back(events);
                }
            }
            _ => {
                self.later.undo_declined[seat.opponent() as usize] = true;
                events.push(Event::UndoDeclined { seat });
            }
        }
    }

    /// Takes back the last turn, with the edits that rode on it.
    pub(super) fn take_back(&mut self, events: &mut Events) {
        let awaited = self.awaited_seat();
        while self
            .take_last(events)
            .is_some_and(|entry| entry.turn().is_none())
        {}
        if self.progress.is_ahead_of(self.history.len()) {
            self.rewind_opening();
        }
        self.release_clock(awaited);
        if self.outcome.take().is_some() {
            events.push(Event::Reopened);
        }
    }

    /// Takes the last entry off the history and the board.
    pub(super) fn take_last(&mut self, events: &mut Events) -> Option<Entry> {
        let entry = self.history.pop()?;
        self.partial_sums.0.truncate(self.history.len());
        self.drop_undo_request();
        if let Some(event) = entry.reverse(&mut self.board, &mut self.to_move) {
            events.push(event);
        }
        Some(entry)
    }
}
