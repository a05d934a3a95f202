//! What a player does, one step at a time.

use super::{DropCause, Event, Events, Game, Side, Stage};
use crate::board::{Placement, Turn};
use crate::rules::Handling;

/// What a player does. An action takes no time; [`Game::tick`] makes it pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Shifts the piece one column left.
    Left,
    /// Shifts the piece one column right.
    Right,
    /// Turns the piece.
    Rotate(Turn),
    /// Moves the piece down one row. If it has landed, the [`LockRule`](crate::LockRule) decides.
    SoftDrop,
    /// Drops the piece as far as it falls, and locks it.
    HardDrop,
    /// Stops time.
    Pause,
    /// Ends a pause.
    Resume,
    /// Changes how held buttons repeat. Allowed during a pause too.
    SetHandling(Handling),
}

/// Why an [`Action`] was refused. The game is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game is paused.
    #[error("the game is paused")]
    Paused,
    /// There is no pause to end.
    #[error("the game is not paused")]
    NotPaused,
    /// The rules do not allow pausing.
    #[error("the rules do not allow pausing")]
    PauseNotAllowed,
    /// A line-clear or entry delay is running, which only ticks can end.
    #[error("no piece is in play until the delay has passed")]
    NoPiece,
    /// A wall or the stack is in the way.
    #[error("the piece is blocked")]
    Blocked,
}

/// An action that has been checked, with what the check found out.
enum Plan {
    Shift { from: Placement, to: Placement },
    Rotate { from: Placement, to: Placement },
    SoftDrop(Placement),
    HardDrop(Placement),
    SetPaused(bool),
    SetHandling(Handling),
}

impl Game {
    /// Plays `action`.
    ///
    /// ```
    /// use tetris_core::{Action, ActionError, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::basic(), 7);
    /// while game.apply(Action::Left).is_ok() {}
    /// assert_eq!(game.check(Action::Left), Err(ActionError::Blocked));
    /// ```
    ///
    /// # Errors
    ///
    /// An [`ActionError`] that says why it is not allowed. The game is then unchanged.
    #[inline]
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        let plan = self.plan(action)?;
        let mut events = Events::default();
        self.carry_out(plan, &mut events);
        Ok(events)
    }

    /// The verdict of [`apply`](Self::apply), without playing.
    ///
    /// # Errors
    ///
    /// The error that `apply` would return.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        self.plan(action).map(drop)
    }

    /// The actions that are allowed, but for the countless forms of [`Action::SetHandling`].
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let actions = [
            Action::Left,
            Action::Right,
            Action::Rotate(Turn::Clockwise),
            Action::Rotate(Turn::Anticlockwise),
            Action::SoftDrop,
            Action::HardDrop,
            Action::Pause,
            Action::Resume,
        ];
        actions
            .into_iter()
            .filter(|&action| self.check(action).is_ok())
    }

    #[inline]
    fn plan(&self, action: Action) -> Result<Plan, ActionError> {
        if matches!(self.state.stage, Stage::Over(_)) {
            return Err(ActionError::GameOver);
        }
        let piece = self.piece().ok_or(ActionError::NoPiece);
        let shift = |side: Side| {
            let from = piece?;
            let to = self
                .board()
                .moved(from, side.dx(), 0)
                .ok_or(ActionError::Blocked)?;
            Ok(Plan::Shift { from, to })
        };
        match action {
            Action::SetHandling(handling) => Ok(Plan::SetHandling(handling)),
            Action::Resume if self.state.paused => Ok(Plan::SetPaused(false)),
            Action::Resume => Err(ActionError::NotPaused),
            _ if self.state.paused => Err(ActionError::Paused),
            Action::Pause if self.rules.allow_pause() => Ok(Plan::SetPaused(true)),
            Action::Pause => Err(ActionError::PauseNotAllowed),
            Action::Left => shift(Side::Left),
            Action::Right => shift(Side::Right),
            Action::Rotate(turn) => {
                let from = piece?;
                let (to, _) = self
                    .rules
                    .rotate(self.board(), from, turn)
                    .ok_or(ActionError::Blocked)?;
                Ok(Plan::Rotate { from, to })
            }
            Action::SoftDrop => piece.map(Plan::SoftDrop),
            Action::HardDrop => piece.map(Plan::HardDrop),
        }
    }

    #[inline]
    fn carry_out(&mut self, plan: Plan, events: &mut Events) {
        match plan {
            Plan::Shift { from, to } => self.move_piece(to, Event::Shifted { from, to }, events),
            Plan::Rotate { from, to } => self.move_piece(to, Event::Rotated { from, to }, events),
            Plan::SoftDrop(from) => _ = self.lower(from, 1, DropCause::Soft, events),
            Plan::HardDrop(from) => self.hard_drop(from, events),
            Plan::SetPaused(paused) => {
                self.state.paused = paused;
                events.push(if paused {
                    Event::Paused
                } else {
                    Event::Resumed
                });
            }
            Plan::SetHandling(handling) => {
                self.state.handling = handling;
                events.push(Event::HandlingChanged { handling });
            }
        }
    }
}
