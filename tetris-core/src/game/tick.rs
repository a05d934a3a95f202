//! Real time: one tick with the buttons held.

use super::controls::{ALL_THE_WAY, Requests};
use super::{
    Active, Button, DropCause, Event, Events, Game, Input, Outcome, Phase, Side, Stage, State,
    Status,
};
use crate::board::{Placement, Turn};
use crate::rules::{Goal, LockRule, SoftDropRule};

/// The soft drop factor from which [`SoftDropRule::League`] goes all the way.
const LEAGUE_INSTANT_FACTOR: u64 = 41;

/// Lays the caller's other branch out in a straight line.
#[cold]
#[inline]
const fn unlikely() {}

impl Game {
    /// Lets one tick pass with the buttons of `input` held. A game that is paused or over does not
    /// change.
    ///
    /// The order is: hold, shift, turn, hard drop, soft drop, gravity, lock delay. A hold or a lock
    /// ends the tick, and a piece first moves in the tick after it appears. A press during a delay
    /// moves nothing; the [`ShiftRule`](crate::ShiftRule) says whether it charges. A button that
    /// the rules do not allow does nothing. Rules may [turn before they
    /// shift](crate::Rules::turn_before_shift).
    ///
    /// A lock is followed by the line clear, the goal, rising garbage, cheese and the entry delay.
    /// A new piece then raises the level, is tested for room, and is held (IHS), turned (IRS) and
    /// dropped by [`fall_on_spawn`](crate::Rules::fall_on_spawn), in that order and as far as the
    /// rules and the handling have these. A piece that comes out of hold is turned and dropped too.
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
        // Most ticks only count towards the next row. They stay inline, and copy no events.
        if self.calm_ticks != 0 && input.asks_nothing_after(self.state.controls.held) {
            self.pass_calmly();
            self.state.controls.held = input;
            return Events::default();
        }
        unlikely();
        self.tick_with_buttons(input)
    }

    /// As [`tick`](Self::tick), into empty `events`. Returns whether there are any. A quiet tick
    /// does not touch them, since those of a crowd do not fit the processor's cache.
    #[inline]
    pub(crate) fn tick_into(&mut self, input: Input, events: &mut Events) -> bool {
        let own = self.tick(input);
        match *own.iter().as_slice() {
            [] => return false,
            [event] => events.push(event),
            [_, _, ..] => *events = own,
        }
        true
    }

    /// Of the other ticks, most do no more than shift the piece or charge the repeat.
    #[inline]
    fn tick_with_buttons(&mut self, input: Input) -> Events {
        let State {
            controls, handling, ..
        } = &mut self.state;
        if self.calm_ticks == 0 || !controls.only_shifts(input, handling, &self.rules) {
            return self.any_tick(input);
        }
        let is_fresh = !input.pressed_since(controls.held).is_empty();
        let shift = controls.update_shift(input, handling);
        self.pass_calmly();
        if !is_fresh && shift.is_none() {
            return Events::default();
        }
        self.update_piece(|active| active.soft_rows = 0);
        shift.map_or_else(Events::default, |(side, columns)| {
            self.only_slide(side, columns)
        })
    }

    #[inline(never)]
    fn only_slide(&mut self, side: Side, columns: u8) -> Events {
        let Some(from) = self.piece() else {
            return Events::default();
        };
        match self.slide(from, side, columns) {
            Some(to) => Events::only(Event::Shifted { from, to }),
            None => Events::default(),
        }
    }

    #[inline(never)]
    fn any_tick(&mut self, input: Input) -> Events {
        if self.status() != Status::Playing {
            return Events::default();
        }
        self.state.ticks = self.state.ticks.saturating_add(1);
        let delay = match self.state.stage {
            Stage::Active(_) => None,
            Stage::Clearing(..) => Some(Phase::Clearing),
            _ => Some(Phase::Entering),
        };
        let State {
            controls, handling, ..
        } = &mut self.state;
        let requests = controls.update(input, handling, &self.rules, delay);
        if requests.is_none() && self.drift() {
            self.calm_ticks = self.count_calm_ticks();
            return Events::default();
        }
        self.busy_tick(requests)
    }

    /// Counts a tick of gravity, if that is all that time does in this tick. Returns whether it is.
    #[inline]
    fn drift(&mut self) -> bool {
        if self.keep_time() || self.resting_piece().is_some() {
            return false;
        }
        match &mut self.state.stage {
            Stage::Active(active) => active.sink_within_row(self.speed),
            _ => false,
        }
    }

    /// Brings the speed up to date. Returns whether the goal is reached.
    #[inline]
    fn keep_time(&mut self) -> bool {
        let is_steady = self.ticks() <= self.steady_ticks;
        !is_steady && self.keep_unsteady_time()
    }

    #[inline(never)]
    fn keep_unsteady_time(&mut self) -> bool {
        self.speed = self.rules.speed(self.level, self.ticks());
        matches!(self.rules.goal(), Goal::Ticks(ticks) if self.ticks() >= ticks)
    }

    /// The falling piece, if it is on the ground under a lock delay.
    #[inline]
    fn resting_piece(&self) -> Option<Placement> {
        (self.piece()).filter(|&piece| self.may_rest(piece) && self.room_below(piece) == 0)
    }

    fn busy_tick(&mut self, requests: Option<Requests>) -> Events {
        let mut events = Events::default();
        let time_is_up = self.keep_time();
        match self.state.stage {
            Stage::Active(before) => {
                let (pressed, soft_drop_rows) = requests.map_or((Input::NONE, 0), |asked| {
                    (asked.pressed, asked.soft_drop_rows)
                });
                if requests.is_none_or(|asked| self.steer(before.placement, asked, &mut events)) {
                    let rested = self.resting_piece().is_some();
                    if self.descend(pressed, soft_drop_rows, &mut events) && self.delays_lock {
                        self.run_lock_delay(before, rested, &mut events);
                    }
                }
            }
            _ => self.wait(&mut events),
        }
        if time_is_up && !self.is_over() {
            self.end(Outcome::GoalReached, &mut events);
        }
        self.calm_ticks = self.count_calm_ticks();
        // Returning a list copies all of its storage, unless it is made on the spot.
        match *events.iter().as_slice() {
            [] => Events::default(),
            [event] => Events::only(event),
            [_, _, ..] => events,
        }
    }

    /// Follows the buttons but for soft drop. Returns whether the same piece is still in play.
    fn steer(&mut self, mut piece: Placement, requests: Requests, events: &mut Events) -> bool {
        let pressed = |button| requests.pressed.contains(button);
        if pressed(Button::Hold) && self.can_hold() {
            self.hold(piece.piece(), events);
            return false;
        }
        let turns_first = self.rules.turn_before_shift();
        if turns_first {
            piece = self.turn_as_pressed(piece, requests.pressed, events);
        }
        if let Some((side, columns)) = requests.shift {
            if let Some(to) = self.slide(piece, side, columns) {
                events.push(Event::Shifted { from: piece, to });
                piece = to;
            }
        }
        if !turns_first && requests.pressed.has_turn() {
            piece = self.turn_as_pressed(piece, requests.pressed, events);
        }
        let drops = pressed(Button::HardDrop) && self.rules.allow_hard_drop();
        if drops {
            self.hard_drop(piece, events);
        }
        !drops
    }

    fn turn_as_pressed(
        &mut self,
        mut piece: Placement,
        pressed: Input,
        events: &mut Events,
    ) -> Placement {
        if pressed.contains(Button::RotateHalf) && self.rules.rotation_system().allows(Turn::Half) {
            return self.turn(piece, Turn::Half, events);
        }
        if pressed.contains(Button::RotateClockwise) {
            piece = self.turn(piece, Turn::Clockwise, events);
        }
        if pressed.contains(Button::RotateAnticlockwise) {
            piece = self.turn(piece, Turn::Anticlockwise, events);
        }
        piece
    }

    /// Returns where the piece is, if it has moved. The caller reports that.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn slide(&mut self, from: Placement, side: Side, columns: u8) -> Option<Placement> {
        let to = self.board().slid(from, side.dx(), columns);
        let moved = to.corner().x().abs_diff(from.corner().x());
        self.state
            .controls
            .note_shift(moved < columns, self.state.handling);
        if moved == 0 {
            self.state
                .controls
                .hit_obstacle(self.state.handling, &self.rules);
            return None;
        }
        self.shift(to);
        Some(to)
    }

    pub(super) fn turn(&mut self, from: Placement, turn: Turn, events: &mut Events) -> Placement {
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
        if dropping || fresh {
            self.update_piece(|active| active.hang = 0);
        }
        if !dropping {
            self.update_piece(|active| active.soft_rows = 0);
            let rows = self.count_gravity(self.speed.numerator().into());
            return self.sink(rows, DropCause::Gravity, events);
        }
        self.count_soft_tick();
        if !self.soft_drop(fresh, steps, events) {
            return false;
        }
        let landed =
            |&piece: &Placement| self.rules.soft_drop_locks() && self.room_below(piece) == 0;
        let Some(piece) = self.piece().filter(landed) else {
            return true;
        };
        self.lock(piece, self.spin(), events);
        false
    }

    /// A tick with soft drop at work, which is never slower than gravity. Returns whether the piece
    /// is still in play.
    fn soft_drop(&mut self, fresh: bool, steps: u8, events: &mut Events) -> bool {
        let (gravity, row) = (
            u64::from(self.speed.numerator()),
            u64::from(self.speed.denominator()),
        );
        let factor = u64::from(self.handling().soft_drop_factor());
        let (distance, at_least, restarts) = match self.rules.soft_drop_rule() {
            SoftDropRule::Standard if factor > 0 && gravity > 0 => {
                (gravity * factor, fresh.into(), fresh)
            }
            SoftDropRule::Nes if steps > 0 => (gravity, steps, true),
            SoftDropRule::League if factor >= LEAGUE_INSTANT_FACTOR => (0, ALL_THE_WAY, true),
            SoftDropRule::League if factor > 0 => (
                (gravity * factor).max((row * factor).div_ceil(20)),
                0,
                false,
            ),
            SoftDropRule::Tgm => (gravity.max(row), 0, false),
            _ => {
                return self.sink(steps, DropCause::Soft, events) && {
                    let rows = self.count_gravity(self.speed.numerator().into());
                    self.sink(rows, DropCause::Gravity, events)
                };
            }
        };
        let rows = self.count_gravity(distance);
        if restarts {
            self.update_piece(|active| active.fall = 0);
        }
        self.sink(rows.max(at_least), DropCause::Soft, events)
    }

    #[inline]
    fn sink(&mut self, rows: u8, cause: DropCause, events: &mut Events) -> bool {
        rows == 0
            || self
                .piece()
                .is_some_and(|piece| self.lower(piece, rows, cause, events))
    }

    /// Counts a fall of `distance` over the denominator of the speed, and returns the rows that are due.
    #[inline]
    pub(super) fn count_gravity(&mut self, distance: u64) -> u8 {
        let Stage::Active(active) = &mut self.state.stage else {
            return 0;
        };
        let fall = u64::from(active.fall) + distance;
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
                self.finish_clear(self.clearing_rows(), entry, events)
            }
            (true, _) => self.spawn_after_lock(events),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::fixtures::{falling, start};

    #[test]
    fn a_quiet_tick_tells_a_match_that_it_has_no_events() {
        let (mut game, mut events) = (start(falling(1, 10)), Events::default());
        assert!(!game.tick_into(Input::NONE, &mut events));
        assert!(game.tick_into(Button::Left.into(), &mut events));
        assert_eq!(events.len(), 1);
    }

    #[test]
    fn a_piece_drifts_up_to_the_tick_in_which_it_falls() {
        let mut game = start(falling(1, 3));
        assert_eq!([(); 3].map(|()| game.drift()), [true, true, false]);
    }
}
