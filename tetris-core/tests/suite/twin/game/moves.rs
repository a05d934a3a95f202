//! The falling piece under actions and ticks.

use tetris_core::{Action, Button, Input, LockRule, Outcome, Piece, Turn};

use super::{Falling, Grid, Stage, Timers, Twin};

impl Twin {
    pub(super) fn apply(&mut self, action: Action) -> bool {
        match action {
            Action::SetHandling(handling) => self.handling = handling,
            Action::Resume if self.paused => self.paused = false,
            Action::Pause if !self.paused && self.rules.allow_pause() => self.paused = true,
            _ if self.paused || self.piece().is_none() => return false,
            Action::Left => return self.shift(-1),
            Action::Right => return self.shift(1),
            Action::Rotate(Turn::Clockwise) => return self.turn(1),
            Action::Rotate(Turn::Anticlockwise) => return self.turn(3),
            Action::SoftDrop if self.waits_on_ground() => return false,
            Action::SoftDrop => {
                self.timers.hang = 0;
                self.drop_or_lock(1);
            }
            Action::HardDrop if self.rules.allow_hard_drop() => self.lock(),
            Action::Hold => return self.hold(),
            _ => return false,
        }
        true
    }

    pub(super) fn tick(&mut self, input: Input) {
        self.ticks += 1;
        let wishes = self.keys.update(input, self.handling);
        if let Stage::Clearing { ticks_left, .. } | Stage::Entering { ticks_left } = &mut self.stage
        {
            *ticks_left -= 1;
            return self.end_delays();
        }
        self.timers.restarted = false;
        if wishes.pressed.contains(Button::Hold) && self.hold() {
            return;
        }
        let step = |piece: Falling, _: &Grid| piece.moved(wishes.columns.signum(), 0);
        if (0..wishes.columns.abs())
            .filter(|_| self.try_move(step))
            .count()
            > 0
        {
            self.count_move();
        }
        for (button, quarters) in [
            (Button::RotateClockwise, 1),
            (Button::RotateAnticlockwise, 3),
        ] {
            if wishes.pressed.contains(button) {
                self.turn(quarters);
            }
        }
        if wishes.pressed.contains(Button::HardDrop) && self.rules.allow_hard_drop() {
            return self.lock();
        }
        let rested = self.waits_on_ground();
        let (down, factor) = (
            input.contains(Button::SoftDrop),
            self.handling.soft_drop_factor(),
        );
        if down {
            self.timers.hang = 0;
        }
        let in_play = if down && factor > 0 && self.speed().0 > 0 {
            let mut rows = self.rows_due(factor);
            if wishes.pressed.contains(Button::SoftDrop) {
                (rows, self.timers.fall) = (rows.max(1), 0);
            }
            self.drop_or_lock(rows)
        } else {
            self.drop_or_lock(wishes.rows.into()) && {
                let rows = self.rows_due(1);
                self.drop_or_lock(rows)
            }
        };
        if in_play && self.waits_on_ground() {
            self.timers.fall = 0;
            self.timers.on_ground += u16::from(rested && !self.timers.restarted);
            let (ticks, resets) = self.lock_delay().unwrap();
            if self.timers.on_ground == ticks || (1..=self.timers.moves).contains(&resets) {
                self.lock();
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

    fn lock_delay(&self) -> Option<(u16, u32)> {
        match self.rules.lock_rule() {
            LockRule::Delay { ticks, resets } => Some((ticks, resets.into())),
            _ => None,
        }
    }

    fn waits_on_ground(&self) -> bool {
        self.lock_delay().is_some() && !self.piece().unwrap().moved(0, -1).fits(&self.grid)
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

    fn hold(&mut self) -> bool {
        if !self.rules.allow_hold() || self.hold_used {
            return false;
        }
        let Some(next) = self.held.or_else(|| self.next_piece()) else {
            return false;
        };
        self.held = Piece::from_letter(self.piece().unwrap().letter);
        self.hold_used = true;
        self.spawn(next);
        true
    }

    pub(super) fn next_piece(&mut self) -> Option<Piece> {
        self.queue
            .pop_front()
            .or_else(|| self.after_queue.pop_front())
    }

    pub(super) fn spawn(&mut self, piece: Piece) {
        let piece = Falling::spawn(piece.letter(), &self.grid, self.rules.height());
        self.stage = match piece.fits(&self.grid) {
            true => Stage::Falling(piece),
            false => Stage::Over(Outcome::BlockOut),
        };
        self.timers = Timers {
            lowest: piece.bottom(),
            ..Timers::default()
        };
    }

    fn try_move(&mut self, change: impl Fn(Falling, &Grid) -> Falling) -> bool {
        let moved = change(self.piece().unwrap(), &self.grid);
        let fits = moved.fits(&self.grid);
        if fits {
            self.stage = Stage::Falling(moved);
        }
        fits
    }

    fn steer(&mut self, change: impl Fn(Falling, &Grid) -> Falling) -> bool {
        self.try_move(change).then(|| self.count_move()).is_some()
    }

    fn shift(&mut self, right: i32) -> bool {
        self.steer(|piece, _| piece.moved(right, 0))
    }

    fn turn(&mut self, quarters: usize) -> bool {
        self.steer(|piece, grid| piece.turned(quarters, grid))
    }

    /// Returns whether the piece is still in play.
    fn drop_or_lock(&mut self, rows: u64) -> bool {
        let falls = |_: &u64| self.try_move(|piece, _| piece.moved(0, -1));
        let blocked = rows > 0 && (0..rows).take_while(falls).count() == 0;
        self.note_depth();
        let locks = blocked && self.lock_delay().is_none();
        if locks {
            self.lock();
        }
        !locks
    }
}
