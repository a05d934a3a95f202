//! A tick: hold, shift, turn, hard drop, soft drop, gravity and the lock delay.

use tetris_core::{Button, DropCause, Input, SoftDropRule, Turn};

use super::{Stage, Twin};
use crate::twin::keys::Wishes;

impl Twin {
    pub(super) fn tick(&mut self, input: Input) {
        self.ticks += 1;
        let wishes = self
            .keys
            .update(input, self.handling, &self.rules, self.phase().unwrap());
        if let Stage::Clearing { ticks_left, .. } | Stage::Entering { ticks_left } = &mut self.stage
        {
            *ticks_left -= 1;
            return self.end_delays();
        }
        self.timers.restarted = false;
        if wishes.pressed.contains(Button::Hold) && self.hold() {
            return;
        }
        if self.rules.turn_before_shift() {
            self.follow_turns(wishes.pressed);
            self.follow_shift(wishes.columns);
        } else {
            self.follow_shift(wishes.columns);
            self.follow_turns(wishes.pressed);
        }
        if wishes.pressed.contains(Button::HardDrop) && self.rules.allow_hard_drop() {
            return self.hard_drop();
        }
        let rested = self.waits_on_ground();
        if !self.descend(&wishes) {
            return;
        }
        let has_landed = self.piece().unwrap().stepped(0, -1, &self.grid).is_none();
        if has_landed && wishes.dropping && self.rules.soft_drop_locks() {
            self.lock();
        } else if self.waits_on_ground() {
            self.timers.fall = 0;
            self.timers.on_ground += u16::from(rested && !self.timers.restarted);
            let (ticks, resets) = self.lock_delay().unwrap();
            if self.timers.on_ground == ticks || (1..=self.timers.moves).contains(&resets) {
                self.lock();
            }
        }
    }

    fn follow_shift(&mut self, columns: i32) {
        if columns != 0 {
            let is_blocked = self.slide(columns) < columns.unsigned_abs().into();
            self.keys.note_shift(is_blocked, self.handling);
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
        self.timers.soft_ticks += u64::from(wishes.dropping);
        let multiplies = wishes.dropping && factor > 0;
        let rows = match self.rules.soft_drop_rule() {
            SoftDropRule::Nes if steps > 0 => {
                let rows = self.rows_due(parts).max(steps);
                self.timers.fall = 0;
                rows
            }
            SoftDropRule::Tgm if wishes.dropping => self.rows_due(parts.max(row)),

            SoftDropRule::League if multiplies && factor >= 41 => {
                self.timers.fall = 0;
                u64::MAX
            }
            SoftDropRule::League if multiplies => {
                assert_eq!(row % 20, 0, "the twin does not round");
                self.rows_due(parts.max(row / 20) * u64::from(factor))
            }
            SoftDropRule::Standard if multiplies && parts > 0 => {
                let rows = self.rows_due(parts * u64::from(factor));
                self.timers.fall *= u64::from(!pressed);
                rows.max(pressed.into())
            }
            _ => {
                return self.drop_or_lock(steps, DropCause::Soft) && {
                    let rows = self.rows_due(self.speed().0);
                    self.drop_or_lock(rows, DropCause::Gravity)
                };
            }
        };
        self.drop_or_lock(rows, DropCause::Soft)
    }

    /// Counts a fall of so many `parts` of a row.
    pub(super) fn rows_due(&mut self, parts: u64) -> u64 {
        let (row, mut fall) = (self.speed().1, self.timers.fall + parts);
        if self.timers.hang > 0 {
            self.timers.hang -= 1;
            fall = fall.min(row - 1);
        }
        self.timers.fall = fall % row;
        fall / row
    }
}
