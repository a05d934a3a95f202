//! How a piece comes into play: hold, the second try, clutch clears, IHS and IRS.

use tetris_core::{BlockOutRule, Button, DropCause, Initial, Leveling, Outcome, Piece};

use super::{Falling, Stage, Timers, Twin};

impl Twin {
    /// Brings in the first piece, or the one after a lock.
    pub(super) fn bring_next(&mut self, is_first: bool) {
        let level = self.level();
        if self.rules.leveling() == Leveling::Tgm && !is_first && level % 100 != 99 && level != 998
        {
            self.piece_levels += 1;
        }
        match self.next_piece().or_else(|| self.held.take()) {
            Some(piece) => self.enter(piece),
            None => self.stage = Stage::Over(Outcome::OutOfPieces),
        }
        if is_first {
            self.timers.hang = self.rules.first_piece_delay();
        }
    }

    pub(super) fn hold(&mut self) -> bool {
        if !self.rules.allow_hold() || self.hold_used {
            return false;
        }
        let Some(next) = self.held.or_else(|| self.next_piece()) else {
            return false;
        };
        self.held = self.piece().map(|falling| falling.piece);
        self.hold_used = true;
        self.enter(next);
        true
    }

    /// Tests for room, holds, turns and lets fall.
    fn enter(&mut self, piece: Piece) {
        let quarters =
            self.keys
                .initial(self.handling.irs())
                .into_iter()
                .map(|button| match button {
                    Button::RotateClockwise => 1,
                    Button::RotateHalf => 2,
                    Button::RotateAnticlockwise => 3,
                    _ => 0,
                });
        let sum = quarters.clone().sum::<usize>() % 4;
        let (early, late) = match (self.rules.irs_at_entry(), self.handling.irs()) {
            (true, Initial::Hold) => (quarters.filter(|it| it % 2 == 1).min().unwrap_or(0), 0),
            (true, _) => (sum * (sum % 2), 0),
            (false, _) => (0, sum),
        };
        self.spawn(piece, early);
        let holds = self
            .keys
            .initial(self.handling.ihs())
            .contains(&Button::Hold);
        if self.piece().is_none() || (holds && self.hold()) {
            return;
        }
        self.keys.forget_taps();
        if late > 0 {
            self.turn(late);
        }
        if self.rules.fall_on_spawn() {
            let rows = self.rows_due(self.speed().0);
            self.fall(rows, DropCause::Gravity);
        }
    }

    fn next_piece(&mut self) -> Option<Piece> {
        self.queue
            .pop_front()
            .or_else(|| self.after_queue.pop_front())
    }

    /// The piece appears turned by `quarters`, if it has room for that.
    fn spawn(&mut self, piece: Piece, quarters: usize) {
        let usual = Falling::spawn(piece, &self.rules);
        let highest = match self.rules.clutch_clears() && self.combo > 0 {
            true => self.grid.height(),
            false => self.rules.spawn_retry().into(),
        };
        let mut places = [usual.spun(quarters)]
            .into_iter()
            .chain((0..=highest).map(|up| usual.moved(0, up)));
        let free = places.find(|place| place.fits(&self.grid));
        self.stage = match (free, self.rules.block_out()) {
            (None, BlockOutRule::AtSpawn) => Stage::Over(Outcome::BlockOut),
            _ => Stage::Falling(free.unwrap_or(usual)),
        };
        self.timers = Timers {
            lowest: free.unwrap_or(usual).bottom(),
            ..Timers::default()
        };
        self.keys.new_piece(&self.rules);
        self.keys.cut_das(self.handling);
    }
}
