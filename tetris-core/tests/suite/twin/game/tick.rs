//! A tick: hold, shift, turn, hard drop, soft drop, gravity and the lock delay.

use tetris_core::{Button, DropCause, Input, SoftDropRule, Turn};

use super::{Stage, Twin};
use crate::twin::keys::Wishes;

impl Twin {
    pub(super) fn tick(&mut self, input: Input) {
        self.ticks += 1;
        let in_play = self.piece().is_some();
        let wishes = self.keys.update(input, self.handling, &self.rules, in_play);
        if let Stage::Clearing { ticks_left, .. } | Stage::Entering { ticks_left } = &mut self.stage
        {
            *ticks_left -= 1;
            return self.end_delays();
        }
        self.timers.restarted = false;
        if wishes.pressed.contains(Button::Hold) && self.hold() {
            return;
        }
        self.follow_shift(wishes.columns);
        self.follow_turns(wishes.pressed);
        if wishes.pressed.contains(Button::HardDrop) && self.rules.allow_hard_drop() {
            return self.hard_drop();
        }
        let rested = self.waits_on_ground();
        if self.descend(&wishes) && self.waits_on_ground() {
            self.timers.fall = 0;
            self.timers.on_ground += u16::from(rested && !self.timers.restarted);
            let (ticks, resets) = self.lock_delay().unwrap();
            if self.timers.on_ground == ticks || (1..=self.timers.moves).contains(&resets) {
                self.lock();
            }
        }
    }

    fn follow_shift(&mut self, columns: i32) {
        if self.slide(columns) < columns.unsigned_abs().into() {
            self.keys.shift_blocked(self.handling);
        }
    }

    fn follow_turns(&mut self, pressed: Input) {
        if pressed.contains(Button::RotateHalf) && self.rules.rotation_system().allows(Turn::Half) {
            self.turn(2);
            return;
        }
        for (button, quarters) in [
            (Button::RotateClockwise, 1),
            (Button::RotateAnticlockwise, 3),
        ] {
            if pressed.contains(button) {
                self.turn(quarters);
            }
        }
    }

    /// Soft drop and gravity. Returns whether the piece is still in play.
    fn descend(&mut self, wishes: &Wishes) -> bool {
        let (factor, steps) = (self.handling.soft_drop_factor(), u64::from(wishes.rows));
        let pressed = wishes.pressed.contains(Button::SoftDrop);
        // A soft drop made of actions, as from a keyboard that repeats, outlasts the idle ticks
        // between them.
        let ((parts, row), timers) = (self.speed(), &self.timers);
        let hangs_still = timers.hang == 0 && timers.fall + parts < row && !self.waits_on_ground();
        if !(wishes.dropping || (wishes.is_idle && hangs_still)) {
            self.timers.soft_rows = 0;
        }
        if wishes.dropping || pressed {
            self.timers.hang = 0;
        }
        match self.rules.soft_drop_rule() {
            SoftDropRule::Nes if steps > 0 => {
                let rows = self.rows_due(1).max(steps);
                self.timers.fall = 0;
                self.drop_or_lock(rows, DropCause::Soft)
            }
            SoftDropRule::Standard if wishes.dropping && factor > 0 && self.speed().0 > 0 => {
                let mut rows = self.rows_due(factor);
                if pressed {
                    (rows, self.timers.fall) = (rows.max(1), 0);
                }
                self.drop_or_lock(rows, DropCause::Soft)
            }
            _ => {
                self.drop_or_lock(steps, DropCause::Soft) && {
                    let rows = self.rows_due(1);
                    self.drop_or_lock(rows, DropCause::Gravity)
                }
            }
        }
    }

    fn rows_due(&mut self, factor: u16) -> u64 {
        let (parts, row) = self.speed();
        let mut fall = self.timers.fall + parts * u64::from(factor);
        if self.timers.hang > 0 {
            self.timers.hang -= 1;
            fall = fall.min(row - 1);
        }
        self.timers.fall = fall % row;
        fall / row
    }
}
