//! The stack under locks and edits.

use tetris_core::{Cell, Edit, Goal, Multiplier, Outcome, Spin, Tile};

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
        self.grid.paint(&piece.spots(), piece.piece.letter());
        self.pieces_locked += 1;
        self.hold_used = false;
        let locks_out = self.rules.lock_out() && piece.bottom() >= self.rules.height().into();
        let lines = if locks_out {
            0
        } else {
            self.grid.full_rows().len()
        };
        let lock = Lock {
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
        for attack in lock.attacks(self.rules.attack()) {
            self.sent.push(self.waiting.cancel(attack));
        }
        self.sent.retain(|&lines| lines > 0);

        let by_row = self.rules.entry_delay_by_row().iter();
        let extra = by_row.take(piece.pivot_row() as usize + 1).next_back();
        let entry = self.rules.entry_delay() + extra.unwrap_or(&0);
        if lines == 0 {
            self.finish_lock(entry, true);
        } else {
            let step = u64::from(self.rules.line_clear_alignment().max(1));
            let ends = |ticks: &u16| (self.ticks + u64::from(*ticks)) % step == 0;
            let ticks_left = (self.rules.line_clear_delay()..u16::MAX)
                .find(ends)
                .unwrap();
            self.stage = Stage::Clearing { ticks_left, entry };
        }
        self.end_delays();
    }

    fn score_lock(&mut self, lock: Lock) {
        let level_before = u64::from(self.level());
        self.lines = self.lines.saturating_add(lock.lines as u32);
        let table = self.rules.scoring();
        let multiplier = match table.multiplier() {
            Multiplier::Off => 1,
            Multiplier::LevelBefore => level_before.max(1),
            Multiplier::LevelAfterPlusOne => u64::from(self.level()) + 1,
            other => panic!("the twin does not know {other:?}"),
        };
        let mut points = lock.points(table) * multiplier;
        if table.soft_drop_at_lock() {
            points += self.timers.soft_rows * u64::from(table.soft_drop_points());
        }
        self.add_score(points.min(u32::MAX.into()) as i64);
    }

    fn finish_lock(&mut self, ticks_left: u16, garbage_rises: bool) {
        let reached = match self.rules.goal() {
            Goal::Lines(lines) => self.lines >= lines,
            Goal::Pieces(pieces) => self.pieces_locked == pieces,
            Goal::EmptyField => self.grid.filled() == 0,
            _ => false,
        };
        if reached {
            self.stage = Stage::Over(Outcome::GoalReached);
            return;
        }
        self.stage = Stage::Entering { ticks_left };
        let cap = u32::from(self.rules.garbage().cap()) * u32::from(garbage_rises);
        for _ in 0..self.waiting.len().min(cap) {
            let hole = self.holes.pop_front().expect("a row rose in the game too");
            self.waiting.rise(hole, self.rules.garbage());
            if self.grid.add_garbage(1, hole) > 0 {
                self.stage = Stage::Over(Outcome::TopOut);
                break;
            }
        }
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
        } = self.stage
        {
            self.grid.remove_rows(&self.grid.full_rows());
            self.finish_lock(entry, !self.rules.garbage().blocking());
        }
        if let Stage::Entering { ticks_left: 0 } = self.stage {
            match self.next_piece().or_else(|| self.held.take()) {
                Some(piece) => self.spawn(piece),
                None => self.stage = Stage::Over(Outcome::OutOfPieces),
            }
        }
    }

    pub(super) fn cut_short(&mut self, outcome: Outcome) {
        if let Stage::Clearing { .. } = self.stage {
            self.grid.remove_rows(&self.grid.full_rows());
        }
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
                self.lift();
            }
            Edit::AddGarbage { rows, hole } if self.grid.accepts_garbage(rows, hole) => {
                match self.grid.add_garbage(rows, hole) {
                    0 => self.lift(),
                    _ => self.cut_short(Outcome::TopOut),
                }
            }
            Edit::SetNextPieces(ref pieces) => self.queue = pieces.clone().into(),
            Edit::QueueGarbage(lines) => self.waiting.receive(lines.into()),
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
