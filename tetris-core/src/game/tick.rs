//! Real time: one tick with the buttons held.

use super::controls::{ALL_THE_WAY, Requests};
use super::{Active, Button, DropCause, Events, Game, Input, Outcome, Side, Stage, Status};
use crate::board::{Placement, Turn};
use crate::rules::{Goal, LockRule, SoftDropRule};

impl Game {
    /// Lets one tick pass with the buttons of `input` held. A game that is paused or over does not
    /// change.
    ///
    /// The order is: hold, shift, turn, hard drop, soft drop, gravity, lock delay. A hold or a lock
    /// ends the tick, and a piece first moves in the tick after it appears. A press during a delay
    /// moves nothing; the [`ShiftRule`](crate::ShiftRule) says whether it charges. A button that
    /// the rules do not allow does nothing.
    ///
    /// [`TickClock`](super::TickClock) says how many ticks are due, and
    /// [`TapLatch`](super::TapLatch) gives the input for each.
    ///
    /// ```
    /// use tetris_core::{Button, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::basic(), 7);
    /// for _ in 0..50 {
    ///     game.tick(Button::Left.into());
    /// }
    /// assert_eq!(game.piece().map(|piece| piece.corner().x()), Some(0));
    /// ```
    #[inline]
    pub fn tick(&mut self, input: Input) -> Events {
        if self.status() != Status::Playing {
            return Events::default();
        }
        self.state.ticks = self.state.ticks.saturating_add(1);
        // Most ticks only count towards the next row. They stay inline, and copy no events.
        if input.is_empty() && self.state.controls.held.is_empty() && self.drift() {
            return Events::default();
        }
        self.follow_input(input)
    }

    fn follow_input(&mut self, input: Input) -> Events {
        let (in_play, handling) = (self.piece().is_some(), self.handling());
        let requests = self
            .state
            .controls
            .update(input, handling, &self.rules, in_play);
        if requests.is_none() && self.drift() {
            return Events::default();
        }
        self.busy_tick(requests)
    }

    /// Counts a tick of gravity, if that is all that time does in this tick. Returns whether it is.
    #[inline]
    fn drift(&mut self) -> bool {
        if self.timed && (self.time_is_up() || self.resting_piece().is_some()) {
            return false;
        }
        match &mut self.state.stage {
            Stage::Active(active) => active.hang == 0 && active.sink_within_row(self.speed),
            _ => false,
        }
    }

    #[inline]
    fn time_is_up(&self) -> bool {
        matches!(self.rules.goal(), Goal::Ticks(ticks) if self.ticks() >= ticks)
    }

    /// The falling piece, if it is on the ground under a lock delay.
    fn resting_piece(&self) -> Option<Placement> {
        let delayed = self.rules.lock_rule() != LockRule::OnBlockedDrop;
        self.piece()
            .filter(|&piece| delayed && self.room_below(piece) == 0)
    }

    fn busy_tick(&mut self, requests: Option<Requests>) -> Events {
        let mut events = Events::default();
        match self.state.stage {
            Stage::Active(before) => {
                let (pressed, soft_drop_rows) = requests.map_or((Input::NONE, 0), |asked| {
                    (asked.pressed, asked.soft_drop_rows)
                });
                if requests.is_none_or(|asked| self.steer(before.placement, asked, &mut events)) {
                    let rested = self.timed && self.resting_piece().is_some();
                    if self.descend(pressed, soft_drop_rows, &mut events) && self.timed {
                        self.run_lock_delay(before, rested, &mut events);
                    }
                }
            }
            _ => self.wait(&mut events),
        }
        if self.time_is_up() && !self.is_over() {
            self.end(Outcome::GoalReached, &mut events);
        }
        events
    }

    /// Follows the buttons but for soft drop. Returns whether the same piece is still in play.
    fn steer(&mut self, mut piece: Placement, requests: Requests, events: &mut Events) -> bool {
        let pressed = |button| requests.pressed.contains(button);
        if pressed(Button::Hold) && self.can_hold() {
            self.hold(piece.piece(), events);
            return false;
        }
        if let Some((side, columns)) = requests.shift {
            piece = self.slide(piece, side, columns, events);
        }
        if pressed(Button::RotateHalf) && self.rules.rotation_system().allows(Turn::Half) {
            piece = self.turn(piece, Turn::Half, events);
        } else {
            if pressed(Button::RotateClockwise) {
                piece = self.turn(piece, Turn::Clockwise, events);
            }
            if pressed(Button::RotateAnticlockwise) {
                piece = self.turn(piece, Turn::Anticlockwise, events);
            }
        }
        let drops = pressed(Button::HardDrop) && self.rules.allow_hard_drop();
        if drops {
            self.hard_drop(piece, events);
        }
        !drops
    }

    fn slide(
        &mut self,
        from: Placement,
        side: Side,
        columns: u8,
        events: &mut Events,
    ) -> Placement {
        let mut to = from;
        for _ in 0..columns {
            match self.board().moved(to, side.dx(), 0) {
                Some(next) => to = next,
                None => break,
            }
        }
        if to == from {
            self.state
                .controls
                .hit_obstacle(self.state.handling, &self.rules);
        } else {
            self.shift(from, to, events);
        }
        to
    }

    fn turn(&mut self, from: Placement, turn: Turn, events: &mut Events) -> Placement {
        let Some((to, spin)) = self.rules.rotate(self.board(), from, turn) else {
            return from;
        };
        self.rotate(from, to, spin, events);
        to
    }

    /// Soft drop and gravity. Returns whether the piece is still in play.
    fn descend(&mut self, pressed: Input, steps: u8, events: &mut Events) -> bool {
        let (dropping, fresh) = (
            self.state.controls.soft_dropping,
            pressed.contains(Button::SoftDrop),
        );
        self.update_piece(|active| {
            active.soft_rows *= u8::from(dropping);
            active.hang *= u16::from(!dropping && !fresh);
        });
        let factor = self.handling().soft_drop_factor();
        let like_nes = self.rules.soft_drop_rule() == SoftDropRule::Nes;
        let multiplies = dropping && !like_nes && factor > 0 && self.speed.numerator() > 0;
        if multiplies || like_nes && steps > 0 {
            // Soft drop takes the place of gravity, and is never slower.
            let rows = self.count_gravity(if like_nes { 1 } else { factor });
            if fresh || like_nes {
                self.update_piece(|active| active.fall = 0);
            }
            let at_least = if like_nes { steps } else { fresh.into() };
            return self.sink(rows.max(at_least), DropCause::Soft, events);
        }
        self.sink(steps, DropCause::Soft, events) && {
            let rows = self.count_gravity(1);
            self.sink(rows, DropCause::Gravity, events)
        }
    }

    #[inline]
    fn sink(&mut self, rows: u8, cause: DropCause, events: &mut Events) -> bool {
        rows == 0
            || self
                .piece()
                .is_some_and(|piece| self.lower(piece, rows, cause, events))
    }

    /// Counts a tick of gravity times `factor`, and returns the rows that are due.
    #[inline]
    fn count_gravity(&mut self, factor: u16) -> u8 {
        let Stage::Active(active) = &mut self.state.stage else {
            return 0;
        };
        let fall = u64::from(active.fall) + u64::from(self.speed.numerator()) * u64::from(factor);
        let row = u64::from(self.speed.denominator());
        if active.hang > 0 || fall < row {
            active.hang = active.hang.saturating_sub(1);
            active.fall = fall.min(row - 1) as u32;
            return 0;
        }
        active.fall = (fall % row) as u32;
        (fall / row).try_into().unwrap_or(ALL_THE_WAY)
    }

    /// Ends a tick that began with the piece as `before`, and in which it `rested` on the ground
    /// before it could fall.
    fn run_lock_delay(&mut self, before: Active, rested: bool, events: &mut Events) {
        let (Some(piece), LockRule::Delay { ticks, resets }, Stage::Active(active)) = (
            self.resting_piece(),
            self.rules.lock_rule(),
            &mut self.state.stage,
        ) else {
            return;
        };
        active.fall = 0;
        // The tick that restarts the delay is not a part of it.
        let restarted = (active.resets, active.lowest) != (before.resets, before.lowest);
        active.rested += u16::from(rested && !restarted);
        if active.rested == ticks || resets > 0 && active.resets == resets {
            let spin = active.spin;
            self.lock(piece, spin, events);
        }
    }

    /// Counts a tick of a delay.
    fn wait(&mut self, events: &mut Events) {
        let (Stage::Clearing(wait, _) | Stage::Entering(wait)) = &mut self.state.stage else {
            return;
        };
        match (wait.count(), self.state.stage) {
            (false, _) => {}
            (true, Stage::Clearing(_, entry)) => {
                self.finish_clear(self.board().full_rows(), entry, events)
            }
            (true, _) => self.spawn(events),
        }
    }
}
