//! Carrying out the host's edits, by themselves or with an action.

use alloc::vec::Vec;

use super::action::Action;
use super::edit::{Edit, EditError, EndCause, StepError};
use super::event::{Event, Events};
use super::history::Entry;
use super::seat::Seat;
use super::state::Game;
use super::status::{Outcome, has_two_winners};
use crate::rules::Allowance;

impl Game {
    /// The most edits that [ride on one action](Self::apply_with).
    pub(crate) const MAX_EDITS: usize = 1024;

    /// The length of history at which setting a point is refused. Only setting points lets a game
    /// go on without end, so this bounds a save.
    pub(crate) const EDITABLE_HISTORY: usize = 1 << 16;

    /// Changes the game as its host.
    ///
    /// ```
    /// use gomoku_core::{Action, Edit, EndCause, Game, Rules, Seat};
    ///
    /// let mut game = Game::new(Rules::freestyle());
    /// game.apply(Action::Place("h8".parse()?))?;
    /// game.edit(Edit::End(EndCause::TimeUp { loser: Seat::Second }))?;
    /// assert_eq!(game.winning_seat(), Some(Seat::First));
    /// assert!(game.apply(Action::Undo).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or the point cannot be set. The game is then unchanged.
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        let (later, mut events) = (self.later.clone(), Events::default());
        self.carry_out(edit, false, &mut events)?;
        if has_two_winners(&self.rules, &self.board) {
            self.take_last(&mut events);
            self.later = later;
            return Err(EditError::TwoWinners);
        } else if !self.is_over() {
            self.end_if_decided(&mut events);
        }
        Ok(events)
    }

    /// Plays a move, a pass or a decision, and makes up to 1,024 `edits` with it, all or nothing.
    /// They count before the end of the game is judged, and an undo takes them back with the turn.
    /// A server first asks [`Game::check_as`] whether the seat may act.
    ///
    /// ```
    /// # #[cfg(feature = "notation")] {
    /// use gomoku_core::{Action, Edit, Record, Rules};
    ///
    /// // A twist: a stone that flanks two of the opponent's captures them.
    /// let mut game = Record::from_bytes(b"h8i8a1j8")?.to_game(Rules::freestyle())?;
    /// let before = game.clone();
    /// let captured = ["i8".parse()?, "j8".parse()?];
    /// let removals = captured.map(|point| Edit::SetStone { point, stone: None });
    /// game.apply_with(Action::Place("k8".parse()?), removals)?;
    /// assert_eq!(game.board().get(captured[0]), None);
    ///
    /// game.apply(Action::Undo)?;
    /// assert_eq!(game, before);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the action or any edit is refused. The game is then unchanged.
    pub fn apply_with(
        &mut self,
        action: Action,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<Events, StepError> {
        let edits = Vec::from_iter(edits.into_iter().take(Self::MAX_EDITS + 1));
        self.apply_with_within(action, &edits, &mut Allowance::unlimited())
    }

    pub(crate) fn apply_with_within(
        &mut self,
        action: Action,
        edits: &[Edit],
        allowance: &mut Allowance,
    ) -> Result<Events, StepError> {
        if edits.is_empty() {
            return Ok(self.apply_within(None, action, allowance)?);
        } else if edits.len() > Self::MAX_EDITS {
            let limit = Self::MAX_EDITS;
            return Err(EditError::TooLong { limit }.into());
        } else if !action.takes_turn() {
            return Err(EditError::NoTurn.into());
        }
        let later = self.later.clone();
        let mut events = self.apply_within(None, action, allowance)?;
        if let Err(refusal) = self.ride_on_turn(edits, &mut events) {
            self.take_back(&mut events);
            self.later = later;
            return Err(refusal.into());
        }
        Ok(events)
    }

    fn ride_on_turn(&mut self, edits: &[Edit], events: &mut Events) -> Result<(), EditError> {
        let by_the_turn = self.outcome.take().inspect(|_| events.pop());
        for edit in edits {
            self.carry_out(edit.clone(), true, events)?;
        }
        if has_two_winners(&self.rules, &self.board) {
            return Err(EditError::TwoWinners);
        }
        let on_board = Outcome::on_board(&self.rules, &self.board);
        let outcome = match by_the_turn {
            _ if self.is_over() => None,
            Some(Outcome::Foul { .. }) => by_the_turn,
            Some(Outcome::Passes) => on_board.or(by_the_turn),
            _ => on_board,
        };
        if let Some(outcome) = outcome {
            self.end(outcome, events);
        }
        Ok(())
    }

    /// Makes the change and enters it in the history, without judging the board.
    fn carry_out(
        &mut self,
        edit: Edit,
        with_turn: bool,
        events: &mut Events,
    ) -> Result<(), EditError> {
        let mut replaced = None;
        match edit {
            _ if self.is_over() => return Err(EditError::GameOver),
            Edit::SetStone { point, .. } if !self.board.contains(point) => {
                return Err(EditError::OffBoard { point });
            }
            Edit::SetStone { point, .. } if self.board.is_blocked(point) => {
                return Err(EditError::Blocked { point });
            }
            Edit::SetStone { .. } if self.stage().is_some() => return Err(EditError::InOpening),
            Edit::SetStone { .. } if self.history.len() >= Self::EDITABLE_HISTORY => {
                return Err(EditError::HistoryFull);
            }
            Edit::SetStone { point, stone } => {
                replaced = self.board.get(point);
                events.push(Event::set_stone(&mut self.board, point, stone));
            }
            Edit::End(cause) => self.end(self.outcome_of(cause), events),
        }
        self.push(Entry::Edit {
            edit,
            with_turn,
            replaced,
        });
        Ok(())
    }

    fn outcome_of(&self, cause: EndCause) -> Outcome {
        let winner = |loser: Seat| self.color_of(loser.opponent());
        match cause {
            EndCause::TimeUp { loser } => Outcome::TimeUp {
                winner: winner(loser),
            },
            EndCause::Forfeit { loser } => Outcome::Forfeit {
                winner: winner(loser),
            },
            EndCause::AgreedDraw => Outcome::AgreedDraw,
        }
    }
}
