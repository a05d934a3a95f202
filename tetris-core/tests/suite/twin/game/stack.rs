//! The stack under locks and edits.

use tetris_core::{Cell, Edit, Goal, Outcome, Spin, Tile};

use super::{Falling, Stage, Twin};
use crate::twin::grid::{letter, spot};
use crate::twin::worth::Lock;

impl Twin {
    pub(super) fn lock(&mut self) {
        let piece = self.piece().unwrap();
        if !piece.fits(&self.grid) {
            self.stage = Stage::Over(Outcome::BlockOut);
            return;
        }
        self.grid
            .paint(&piece.spots(), piece.piece.color().letter());
        self.pieces_locked += 1;
        self.hold_used = false;
        let locks_out = self.rules.lock_out() && piece.bottom() >= self.rules.height().into();
        let lines = if locks_out {
            0
        } else {
            self.grid.full_rows().len()
        };
        let mut dug = self.grid.garbage_rows();
        dug.retain(|y| lines > 0 && self.grid.full_rows().contains(y));
        self.count_garbage(dug.len());
        let lock = Lock {
            perfect_is_difficult: self.rules.attack().perfect_is_difficult(),
            clears_garbage: !dug.is_empty(),
            lines,
            spin: if locks_out { Spin::None } else { piece.spin },
            perfect: lines > 0 && self.grid.filled() == lines * self.grid.width() as usize,
            combo: self.combo,
            chain: self.chain,
        };
        (self.combo, self.chain) = lock.streak();
        self.score_lock(lock);
        if locks_out {
            self.stage = Stage::Over(Outcome::LockOut);
            return;
        }
        self.send_attacks(lock);

        let by_row = self.rules.entry_delay_by_row().iter();
        let extra = by_row.take(piece.pivot_row() as usize + 1).next_back();
        let entry = self.rules.entry_delay() + extra.unwrap_or(&0);
        if lines == 0 {
            self.finish_lock(entry, None);
        } else {
            let step = u64::from(self.rules.line_clear_alignment().max(1));
            let ends = |ticks: &u16| (self.ticks + u64::from(*ticks)) % step == 0;
            let ticks_left = (self.rules.line_clear_delay()..u16::MAX)
                .find(ends)
                .unwrap();
            let rows = self.grid.full_rows().iter().map(|y| 1 << y).sum();
            self.stage = Stage::Clearing {
                ticks_left,
                entry,
                rows,
            };
        }
        self.end_delays();
    }

    /// `dug` says of a clear whether it took any garbage.
    fn finish_lock(&mut self, ticks_left: u16, dug: Option<bool>) {
        let reached = match self.rules.goal() {
            Goal::Lines(lines) => self.lines >= lines,
            Goal::Pieces(pieces) => self.pieces_locked == pieces,
            Goal::EmptyField => self.grid.filled() == 0,
            Goal::GarbageRows(rows) => self.garbage_cleared >= rows,
            Goal::Level(level) => self.level() >= level,
            _ => false,
        };
        if reached {
            self.stage = Stage::Over(Outcome::GoalReached);
            return;
        }
        self.stage = Stage::Entering { ticks_left };
        let rule = self.rules.garbage().clone();
        let cap = u32::from(rule.cap()) * u32::from(dug.is_none() || !rule.blocking());
        let landed = self.waiting.landed(self.ticks).min(cap);
        let fits = (0..landed).all(|_| {
            let hole = self.holes.pop_front().expect("a row rose in the game too");
            self.waiting.rise(hole, &rule);
            self.grid.add_garbage(1, hole) == 0
        }) && (0..self.cheese_due(dug)).all(|_| {
            let hole = self.holes.pop_front().expect("cheese came in the game too");
            assert_ne!(
                Some(hole),
                self.cheese_hole.replace(hole),
                "the hole of the cheese stayed"
            );
            self.grid.add_garbage(1, hole) == 0
        });
        if !fits {
            self.stage = Stage::Over(Outcome::TopOut);
        }
    }

    fn cheese_due(&self, dug: Option<bool>) -> u32 {
        let left = self.grid.garbage_rows().len() as u32;
        let wanted = match dug {
            None => self.rules.cheese_rows().into(),
            Some(true) if left < self.rules.cheese_min_rows().into() => left + 1,
            Some(_) => 0,
        };
        let needed = match self.rules.goal() {
            Goal::GarbageRows(rows) => rows - self.garbage_cleared,
            _ => u32::MAX,
        };
        wanted.min(needed).saturating_sub(left)
    }

    pub(super) fn add_score(&mut self, points: i64) {
        let cap = self.rules.scoring().cap().unwrap_or(u64::MAX);
        self.score = (i128::from(self.score) + i128::from(points)).clamp(0, cap.into()) as u64;
        self.timers.fall = self.timers.fall.min(self.speed().1 - 1);
    }

    pub(super) fn end_delays(&mut self) {
        if let Stage::Clearing {
            ticks_left: 0,
            entry,
            ..
        } = self.stage
        {
            let dug = self.remove_cleared_rows();
            self.finish_lock(entry, Some(dug));
        }
        if let Stage::Entering { ticks_left: 0 } = self.stage {
            self.bring_next(false);
        }
    }

    /// Those that the lock filled, and that no edit has broken since.
    /// Returns whether any held garbage.
    fn remove_cleared_rows(&mut self) -> bool {
        let Stage::Clearing { rows, .. } = self.stage else {
            return false;
        };
        let mut full = self.grid.full_rows();
        full.retain(|y| rows >> y & 1 == 1);
        let dug = self.grid.garbage_rows().iter().any(|y| full.contains(y));
        self.grid.remove_rows(&full);
        dug
    }

    /// Keeps the rows that are being cleared in step with a stack that moves.
    fn move_cleared_rows(&mut self, moved: impl Fn(u32) -> Option<u32>) {
        if let Stage::Clearing { rows, .. } = &mut self.stage {
            let before = (0..64).filter(|y| *rows >> y & 1 == 1);
            *rows = before
                .filter_map(moved)
                .filter_map(|y| 1_u64.checked_shl(y))
                .sum();
        }
    }

    pub(super) fn cut_short(&mut self, outcome: Outcome) {
        self.remove_cleared_rows();
        self.stage = Stage::Over(outcome);
    }

    pub fn edit(&mut self, edit: &Edit) -> bool {
        match *edit {
            Edit::SetCells(ref cells) if cells.iter().all(|&change| self.may_set(change)) => {
                for &(cell, tile) in cells {
                    self.grid.set(spot(cell), letter(tile));
                }
            }
            Edit::RemoveRow(y) if i32::from(y) < self.grid.height() => {
                self.grid.remove_rows(&[y]);
                let y = u32::from(y);
                self.move_cleared_rows(|row| (row != y).then(|| row - u32::from(row > y)));
                self.lift();
            }
            Edit::AddGarbage { rows, hole } if self.grid.accepts_garbage(rows, hole) => {
                self.move_cleared_rows(|row| Some(row + u32::from(rows)));
                match self.grid.add_garbage(rows, hole) {
                    0 => self.lift(),
                    _ => self.cut_short(Outcome::TopOut),
                }
            }
            Edit::SetNextPieces(ref pieces) => self.queue = pieces.clone().into(),
            Edit::QueueGarbage(lines) => self.waiting.receive(
                lines.into(),
                self.ticks + u64::from(self.rules.garbage().travel()),
            ),
            Edit::AddScore(points) => self.add_score(points),
            Edit::End(cause) => self.cut_short(crate::helpers::ended(cause)),
            _ => return false,
        }
        true
    }

    fn may_set(&self, (cell, tile): (Cell, Option<Tile>)) -> bool {
        let covers = |piece: Falling| piece.spots().contains(&spot(cell));
        self.grid.get(spot(cell)).is_some() && !(tile.is_some() && self.piece().is_some_and(covers))
    }

    fn lift(&mut self) {
        if let Some(piece) = self.piece().filter(|piece| !piece.fits(&self.grid)) {
            let mut places = (0..self.grid.height()).map(|up| piece.moved(0, up));
            let free = places.find(|place| place.fits(&self.grid));
            self.timers.lowest += free.map_or(0, |free| free.bottom() - piece.bottom());
            self.stage = free.map_or(Stage::Over(Outcome::TopOut), Stage::Falling);
        }
    }
}
