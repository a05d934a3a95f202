//! Which actions are allowed.

use super::action::{Action, ActionError, only};
use super::seat::Seat;
use super::state::Game;
use crate::board::{Color, Point};
use crate::rules::{Allowance, Foul, Rules, Stage};

impl Game {
    /// The verdict of [`Game::apply`], without playing.
    ///
    /// # Errors
    ///
    /// The one that `apply` would give.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        let seat = self.implied_seat(action).ok_or(ActionError::NeedsSeat)?;
        self.approve(seat, action, &mut Allowance::unlimited())
            .map(drop)
    }

    /// The verdict of [`Game::apply_as`], without playing.
    ///
    /// # Errors
    ///
    /// The one that `apply_as` would give.
    #[inline]
    pub fn check_as(&self, seat: Seat, action: Action) -> Result<(), ActionError> {
        self.require_consent(seat, action)?;
        self.approve(seat, action, &mut Allowance::unlimited())
            .map(drop)
    }

    /// Every action that [`Game::apply`] accepts: each choice of an opening, a pass, undo and
    /// resignation included, and forbidden points too if [a foul loses](crate::Rules::foul_loses).
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        self.candidates()
            .filter(|&action| self.check(action).is_ok())
    }

    /// Every action that [`Game::apply_as`] accepts from `seat`.
    pub fn legal_actions_as(&self, seat: Seat) -> impl Iterator<Item = Action> {
        self.candidates()
            .filter(move |&action| self.check_as(seat, action).is_ok())
    }

    /// What a click on `point` stands for: an offer while the opening asks for offers, and
    /// otherwise a stone. [`Game::check`] tells whether it is allowed.
    ///
    /// ```
    /// use gomoku_core::{Action, Game, Rules};
    ///
    /// let game = Game::new(Rules::renju());
    /// let center = game.board().center();
    /// assert_eq!(game.action_at(center), Action::Place(center));
    /// ```
    #[inline]
    pub fn action_at(&self, point: Point) -> Action {
        match self.stage() {
            Some(Stage::Offer { .. }) => Action::Offer(point),
            _ => Action::Place(point),
        }
    }

    fn candidates(&self) -> impl Iterator<Item = Action> {
        let most = match self.stage() {
            Some(Stage::Declare { most }) => most,
            _ => 0,
        };
        let empty = self.board.empty_points().into_iter();
        empty
            .map(|point| self.action_at(point))
            .chain((1..=most).map(Action::Declare))
            .chain(Color::ALL.map(Action::Choose))
            .chain([Action::Defer, Action::Pass, Action::Undo, Action::Resign])
            .chain([Action::AskUndo, Action::AcceptUndo, Action::DeclineUndo])
    }

    /// The seat that [`Game::apply`] plays `action` for.
    #[inline]
    pub(crate) fn implied_seat(&self, action: Action) -> Option<Seat> {
        match action {
            Action::Undo => self.turn_takers().next().or(Some(self.awaited_seat())),
            _ => (!action.is_about_consent()).then(|| self.awaited_seat()),
        }
    }

    /// Whether `seat` may play `action`, and if so, the foul by which it would lose.
    #[inline]
    pub(super) fn approve(
        &self,
        seat: Seat,
        action: Action,
        allowance: &mut Allowance,
    ) -> Result<Option<Foul>, ActionError> {
        match (action, self.progress.stage()) {
            (Action::Undo, _) => self.check_undo(seat)?,
            _ if self.is_over() => return Err(ActionError::GameOver),
            (Action::Resign, _) => {}
            _ if action.is_about_consent() => self.check_consent(seat, action)?,
            _ if seat != self.awaited_seat() => only(self.awaited_seat(), seat)?,
            (_, Some(stage)) => self.check_in_opening(stage, action)?,
            (Action::Place(point), None) => {
                self.check_empty(point)?;
                return match self.foul(point, allowance) {
                    Some(Foul::Undecided) => Err(undecided(point)),
                    Some(kind) if !self.rules.foul_loses() => {
                        Err(ActionError::Forbidden { point, kind })
                    }
                    foul => Ok(foul),
                };
            }
            (Action::Pass, None) => self.check_pass(allowance)?,
            _ => return Err(ActionError::NoOpening),
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn check_empty(&self, point: Point) -> Result<(), ActionError> {
        if !self.board.contains(point) {
            Err(ActionError::OffBoard { point })
        } else if self.board.get(point).is_some() {
            Err(ActionError::Occupied { point })
        } else if self.board.is_blocked(point) {
            Err(ActionError::Blocked { point })
        } else {
            Ok(())
        }
    }

    #[inline]
    fn foul(&self, point: Point, allowance: &mut Allowance) -> Option<Foul> {
        self.rules
            .foul_within(&self.board, point, self.to_move, allowance)
    }

    fn check_pass(&self, allowance: &mut Allowance) -> Result<(), ActionError> {
        let empty = self.board.empty_points();
        let stones = self.board.stone_count();
        let moves = self.rules.moves_before_pass();
        let refusal = if !self.rules.allow_pass() {
            ActionError::PassNotAllowed
        } else if stones < moves.into() {
            ActionError::PassTooEarly { moves }
        } else {
            return Ok(());
        };
        // Only a crossing can be forbidden, so most boards need no judging.
        if self.board.crossings(self.to_move) != empty {
            return Err(refusal);
        }
        empty
            .iter()
            .try_for_each(|point| match self.foul(point, allowance) {
                None => Err(refusal.clone()),
                Some(_) if allowance.is_spent() => Err(undecided(point)),
                Some(_) => Ok(()),
            })
    }
}

fn undecided(point: Point) -> ActionError {
    let limit = Rules::MAX_TRIALS;
    ActionError::Undecided { point, limit }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;

    /// A file takes seconds to spend its trials.
    #[test]
    fn no_pass_is_granted_for_forbidden_points_once_the_trials_are_spent() {
        let rules = Rules::renju().to_builder().size(6).allow_pass(false);
        let board = "XXOOXX\nOOXXOO\nXXOOXX\nOOXXOO\nOXOOXO\nXX.XXX".parse();
        let game = Game::with_setup(rules.build().unwrap(), Setup::new().board(board.unwrap()));
        let game = game.unwrap();
        assert_eq!(
            [1, 0].map(|trials| game.check_pass(&mut Allowance::new(trials))),
            [Ok(()), Err(undecided(Point::new(2, 0)))]
        );
    }
}
