//! What the falling piece does, for an action or a button alike.

use tetris_core::{Action, DropCause, LockRule, Turn};

use super::{Keys, Stage, Twin};

impl Twin {
    pub(super) fn apply(&mut self, action: Action) -> bool {
        match action {
            Action::SetHandling(handling) if !self.rules.fixed_handling() => {
                self.handling = handling
            }
            Action::ReleaseButtons => self.keys = Keys::default(),
            Action::Target(_) if !self.rules.fixed_targeting() => {}
            Action::Resume if self.paused => self.paused = false,
            Action::Pause if !self.paused && self.rules.allow_pause() => self.paused = true,
            _ if self.paused || self.piece().is_none() => return false,
            Action::Left => return self.slide(-1) == 1,
            Action::Right => return self.slide(1) == 1,
            Action::Rotate(Turn::Clockwise) => return self.turn(1),
            Action::Rotate(Turn::Half) => return self.turn(2),
            Action::Rotate(Turn::Anticlockwise) => return self.turn(3),
            Action::SoftDrop if self.waits_on_ground() && !self.rules.soft_drop_locks() => {
                return false;
            }
            Action::SoftDrop => {
                self.timers.hang = 0;
                self.timers.soft_ticks += 1;
                match self.waits_on_ground() {
                    true => self.lock(),
                    false => _ = self.drop_or_lock(1, DropCause::Soft),
                }
            }
            Action::HardDrop if self.rules.allow_hard_drop() => self.hard_drop(),
            Action::Hold => return self.hold(),
            _ => return false,
        }
        true
    }

    pub(super) fn lock_delay(&self) -> Option<(u16, u32)> {
        match self.rules.lock_rule() {
            LockRule::Delay { ticks, resets } => Some((ticks, resets.into())),
            _ => None,
        }
    }

    pub(super) fn waits_on_ground(&self) -> bool {
        self.lock_delay().is_some() && self.piece().unwrap().stepped(0, -1, &self.grid).is_none()
    }

    fn count_move(&mut self) {
        self.timers.moves += 1;
        if self
            .lock_delay()
            .is_some_and(|(_, resets)| self.timers.moves <= resets)
        {
            (self.timers.on_ground, self.timers.restarted) = (0, true);
        }
        self.note_depth();
    }

    fn note_depth(&mut self) {
        let (bottom, timers) = (self.piece().unwrap().bottom(), &mut self.timers);
        if bottom < timers.lowest {
            (timers.lowest, timers.moves) = (bottom, 0);
            (timers.on_ground, timers.restarted) = (0, true);
        }
    }

    /// Takes up to `count` steps of one cell, and returns how many there was room for.
    fn steps(&mut self, (right, up): (i32, i32), count: u64) -> u64 {
        for taken in 0..count {
            match self.piece().unwrap().stepped(right, up, &self.grid) {
                Some(moved) => self.stage = Stage::Falling(moved),
                None => return taken,
            }
        }
        count
    }

    /// Returns how many of `columns`, which are negative to the left, it moved.
    pub(super) fn slide(&mut self, columns: i32) -> u64 {
        let moved = self.steps((columns.signum(), 0), columns.unsigned_abs().into());
        if moved > 0 {
            self.timers.soft_rows = 0;
            self.count_move();
        }
        moved
    }

    pub(super) fn turn(&mut self, quarters: usize) -> bool {
        let turned = self
            .piece()
            .unwrap()
            .turned(quarters, &self.grid, &self.rules);
        if let Some(turned) = turned {
            self.stage = Stage::Falling(turned);
            self.count_move();
            self.keys.cut_das(self.handling);
        }
        turned.is_some()
    }

    pub(super) fn hard_drop(&mut self) {
        if self.fall(u64::MAX, DropCause::Hard) > 0 {
            self.timers.soft_rows = 0;
        }
        self.lock();
    }

    /// Returns how many rows it fell.
    pub(super) fn fall(&mut self, rows: u64, cause: DropCause) -> u64 {
        let fallen = self.steps((0, -1), rows);
        self.note_depth();
        let table = self.rules.scoring();
        let points = match cause {
            DropCause::Soft if !table.soft_drop_at_lock() => table.soft_drop_points(),
            DropCause::Hard => table.hard_drop_points(),
            _ => 0,
        };
        if cause == DropCause::Soft {
            self.timers.soft_rows += fallen;
        }
        self.add_score(fallen as i64 * i64::from(points));
        fallen
    }

    /// Returns whether the piece is still in play.
    pub(super) fn drop_or_lock(&mut self, rows: u64, cause: DropCause) -> bool {
        let locks = rows > 0 && self.fall(rows, cause) == 0 && self.lock_delay().is_none();
        if locks {
            self.lock();
        }
        !locks
    }
}
