//! What a player does, one step at a time.

use super::{Controls, DropCause, Event, Events, Game, Side};
use crate::board::{Piece, Placement, Turn};
use crate::rules::{Handling, LockRule, Move, Spin, Targeting};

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
    /// Moves the piece down one row. If it has landed, this locks it under
    /// [`LockRule::OnBlockedDrop`] or [`soft_drop_locks`](crate::Rules::soft_drop_locks), and is otherwise blocked.
    SoftDrop,
    /// Drops the piece as far as it falls, and locks it.
    HardDrop,
    /// Stops time.
    Pause,
    /// Ends a pause.
    Resume,
    /// Changes how held buttons repeat. Allowed during a pause too.
    SetHandling(Handling),
    /// Swaps the piece with the held one, or with the next if none is held. Allowed once for each
    /// lock. The other piece appears as a new one does, so [`Rules::moves`](crate::Rules::moves)
    /// lists its moves, and it ends the game if it has no room.
    Hold,
    /// Locks the piece at one of its [`Game::moves`] at once, with that spin. No rows are dropped,
    /// so there are no drop points, and no event comes before [`Event::Locked`].
    Place(Move),
    /// Makes the game forget which buttons are down, and all that they have charged. Play it on a
    /// snapshot that is restored for a retry, not for rollback. Allowed during a pause too.
    ReleaseButtons,
    /// Chooses how to pick a target in a match of three or more. Allowed during a pause too.
    Target(Targeting),
}

/// Why an [`Action`] was refused. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// The rules have no hold.
    #[error("the rules do not allow holding")]
    HoldNotAllowed,
    /// Hold has been used since the last lock.
    #[error("hold has been used since the last lock")]
    HoldUsed,
    /// Nothing is held, and the queue has run out.
    #[error("there is no piece to swap with")]
    NoNextPiece,
    /// The rules have no hard drop.
    #[error("the rules do not allow hard drops")]
    HardDropNotAllowed,
    /// The rotation system has no such turn.
    #[error("the rotation system has no such turn")]
    TurnNotAllowed,
    /// The rules fix the handling.
    #[error("the rules fix the handling")]
    HandlingNotAllowed,
    /// The move is none of [`Game::moves`].
    #[error("the piece cannot come to rest there with that spin")]
    Unreachable,
    /// The replay of a [`Recorder`](crate::Recorder) holds as many steps as it can.
    #[error("the replay is full")]
    ReplayFull,
    /// The rules fix the targeting.
    #[error("the rules fix the targeting")]
    TargetingNotAllowed,
    /// The match has fewer players.
    #[error("the match has no such seat")]
    NoSuchSeat,
}

/// An action that has been checked, with what the check found out.
enum Plan {
    Shift {
        from: Placement,
        to: Placement,
    },
    Rotate {
        from: Placement,
        to: Placement,
        spin: Spin,
    },
    Hold(Piece),
    SoftDrop(Placement),
    HardDrop(Placement),
    Place(Move),
    SetPaused(bool),
    SetHandling(Handling),
    ReleaseButtons,
    Target(Targeting),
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

    /// The actions that are allowed, but for those that only set something
    /// ([`Action::SetHandling`], [`Action::ReleaseButtons`], [`Action::Target`]) and for
    /// [`Action::Place`], whose forms [`moves`](Self::moves) lists.
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let actions = [
            Action::Left,
            Action::Right,
            Action::Rotate(Turn::Clockwise),
            Action::Rotate(Turn::Anticlockwise),
            Action::Rotate(Turn::Half),
            Action::SoftDrop,
            Action::HardDrop,
            Action::Hold,
            Action::Pause,
            Action::Resume,
        ];
        actions
            .into_iter()
            .filter(|&action| self.check(action).is_ok())
    }

    /// Whether [`Action::Hold`] is allowed.
    #[inline]
    pub fn can_hold(&self) -> bool {
        self.check(Action::Hold).is_ok()
    }

    #[inline]
    fn plan(&self, action: Action) -> Result<Plan, ActionError> {
        if self.is_over() {
            return Err(ActionError::GameOver);
        }
        let piece = || self.piece().ok_or(ActionError::NoPiece);
        let shift = |side: Side| {
            let from = piece()?;
            let to = self
                .board()
                .moved(from, side.dx(), 0)
                .ok_or(ActionError::Blocked)?;
            Ok(Plan::Shift { from, to })
        };
        match action {
            Action::SetHandling(_) if self.rules.fixed_handling() => {
                Err(ActionError::HandlingNotAllowed)
            }
            Action::SetHandling(handling) => Ok(Plan::SetHandling(handling)),
            Action::ReleaseButtons => Ok(Plan::ReleaseButtons),
            Action::Target(_) if self.rules.fixed_targeting() => {
                Err(ActionError::TargetingNotAllowed)
            }
            Action::Target(targeting) => Ok(Plan::Target(targeting)),
            Action::Resume if self.state.paused => Ok(Plan::SetPaused(false)),
            Action::Resume => Err(ActionError::NotPaused),
            _ if self.state.paused => Err(ActionError::Paused),
            Action::Pause if self.rules.allow_pause() => Ok(Plan::SetPaused(true)),
            Action::Pause => Err(ActionError::PauseNotAllowed),
            Action::Left => shift(Side::Left),
            Action::Right => shift(Side::Right),
            Action::Rotate(turn) if !self.rules.rotation_system().allows(turn) => {
                Err(ActionError::TurnNotAllowed)
            }
            Action::Rotate(turn) => {
                let from = piece()?;
                let (to, spin) = self
                    .rules
                    .rotate(self.board(), from, turn)
                    .ok_or(ActionError::Blocked)?;
                Ok(Plan::Rotate { from, to, spin })
            }
            Action::SoftDrop => {
                let from = piece()?;
                let locks = self.rules.lock_rule() == LockRule::OnBlockedDrop
                    || self.rules.soft_drop_locks();
                let acts = locks || self.room_below(from) > 0;
                acts.then_some(Plan::SoftDrop(from))
                    .ok_or(ActionError::Blocked)
            }
            Action::HardDrop if self.rules.allow_hard_drop() => piece().map(Plan::HardDrop),
            Action::HardDrop => Err(ActionError::HardDropNotAllowed),
            Action::Place(target) => {
                piece()?;
                let listed = self.can_reach(target).then_some(Plan::Place(target));
                listed.ok_or(ActionError::Unreachable)
            }
            Action::Hold if !self.rules.allow_hold() => Err(ActionError::HoldNotAllowed),
            Action::Hold => match piece()?.piece() {
                _ if self.state.hold_used => Err(ActionError::HoldUsed),
                _ if self.held().is_none() && self.state.supply.is_exhausted() => {
                    Err(ActionError::NoNextPiece)
                }
                piece => Ok(Plan::Hold(piece)),
            },
        }
    }

    #[inline]
    fn carry_out(&mut self, plan: Plan, events: &mut Events) {
        self.calm_ticks = 0;
        match plan {
            Plan::Shift { from, to } => {
                self.shift(to);
                events.push(Event::Shifted { from, to });
            }
            Plan::Rotate { from, to, spin } => self.rotate(from, to, spin, events),
            Plan::Hold(piece) => self.hold(piece, events),
            Plan::SoftDrop(from) => {
                self.update_piece(|active| active.hang = 0);
                self.count_soft_tick();
                if self.rules.soft_drop_locks() && self.room_below(from) == 0 {
                    return self.lock(from, self.spin(), events);
                }
                self.lower(from, 1, DropCause::Soft, events);
            }
            Plan::HardDrop(from) => self.hard_drop(from, events),
            Plan::Place(target) => {
                self.update_piece(|active| active.soft_rows = 0);
                self.lock(target.placement(), target.spin(), events);
            }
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
                self.state.controls.forget_taps();
                self.state.controls.shift_fraction = 0;
                events.push(Event::HandlingChanged { handling });
            }
            Plan::ReleaseButtons => self.state.controls = Controls::default(),
            Plan::Target(targeting) => {
                self.state.targeting = (targeting != self.rules.targeting()).then_some(targeting);
            }
        }
    }
}
