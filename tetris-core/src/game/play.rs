//! The life of a piece: spawn, move, lock, clear. Actions, ticks and edits all go through here.

use super::machine::Ride;
use super::{Active, DropCause, Event, Events, Game, Outcome, Stage, Wait};
use crate::board::{Board, Piece, Placement, Rows};
use crate::rules::{BlockOutRule, Goal, LockRule, Spin};

impl Game {
    /// Brings in the next piece, or the held one when there is no other.
    pub(super) fn spawn(&mut self, events: &mut Events) {
        let next = self.state.supply.next(&self.rules).or_else(|| {
            let held = self.state.held.take()?;
            events.push(Event::HoldChanged { held: None });
            Some(held)
        });
        match next {
            Some(piece) => self.enter(piece, events),
            None => self.end(Outcome::OutOfPieces, events),
        }
    }

    #[inline]
    fn enter(&mut self, piece: Piece, events: &mut Events) {
        let piece = self.rules.entry(piece);
        if self.rules.block_out() == BlockOutRule::AtSpawn && !self.board().fits(piece) {
            return self.end(Outcome::BlockOut, events);
        }
        self.state.stage = Stage::Active(Active::new(piece));
        events.push(Event::Spawned { piece });
    }

    pub(super) fn hold(&mut self, piece: Piece, events: &mut Events) {
        self.state.hold_used = true;
        self.state.controls.disarm_soft_drop(&self.rules);
        events.push(Event::HoldChanged { held: Some(piece) });
        match self.state.held.replace(piece) {
            Some(held) => self.enter(held, events),
            None => self.spawn(events),
        }
    }

    /// Changes the falling piece, if there is one.
    #[inline]
    pub(super) fn update_piece(&mut self, update: impl FnOnce(&mut Active)) {
        if let Stage::Active(active) = &mut self.state.stage {
            update(active);
        }
    }

    #[inline]
    pub(super) fn shift(&mut self, from: Placement, to: Placement, events: &mut Events) {
        let rule = self.rules.lock_rule();
        self.update_piece(|active| {
            active.steer(to, Spin::None, rule);
            active.soft_rows = 0;
        });
        events.push(Event::Shifted { from, to });
    }

    #[inline]
    pub(super) fn rotate(
        &mut self,
        from: Placement,
        to: Placement,
        spin: Spin,
        events: &mut Events,
    ) {
        let rule = self.rules.lock_rule();
        self.update_piece(|active| active.steer(to, spin, rule));
        events.push(Event::Rotated { from, to, spin });
    }

    /// Whether the falling piece is inside the stack, where it appeared.
    #[inline]
    pub(super) fn is_buried(&self, piece: Placement) -> bool {
        self.rules.block_out() == BlockOutRule::AtLock && !self.board().fits(piece)
    }

    /// How far the falling piece can fall.
    #[inline]
    pub(super) fn room_below(&self, piece: Placement) -> u8 {
        let board = self.board();
        if self.is_buried(piece) {
            let freed = board.moved(piece, 0, -1);
            return freed.map_or(0, |freed| board.drop_distance(freed) + 1);
        }
        board.drop_distance(piece)
    }

    /// Moves the falling piece down by up to `rows`. Returns whether it is still in play.
    pub(super) fn lower(
        &mut self,
        from: Placement,
        rows: u8,
        cause: DropCause,
        events: &mut Events,
    ) -> bool {
        let rows = rows.min(self.room_below(from));
        if rows == 0 {
            let locks = self.rules.lock_rule() == LockRule::OnBlockedDrop;
            if locks {
                self.lock(from, self.spin(), events);
            }
            return !locks;
        }
        let to = from.lowered(rows);
        let soft_rows = if cause == DropCause::Soft { rows } else { 0 };
        self.update_piece(|active| {
            active.move_to(to, Spin::None);
            active.soft_rows = active.soft_rows.saturating_add(soft_rows);
        });
        events.push(Event::Dropped { from, to, cause });
        if !self.rules.scoring().soft_drop_at_lock() {
            self.pay_drop(soft_rows, self.rules.scoring().soft_drop_points(), events);
        }
        true
    }

    pub(super) fn hard_drop(&mut self, from: Placement, events: &mut Events) {
        let rows = self.room_below(from);
        if rows == 0 {
            return self.lock(from, self.spin(), events);
        }
        let (to, cause) = (from.lowered(rows), DropCause::Hard);
        self.update_piece(|active| active.soft_rows = 0);
        events.push(Event::Dropped { from, to, cause });
        self.pay_drop(rows, self.rules.scoring().hard_drop_points(), events);
        self.lock(to, Spin::None, events);
    }

    #[inline]
    fn pay_drop(&mut self, rows: u8, per_row: u16, events: &mut Events) {
        let points = i64::from(rows) * i64::from(per_row);
        if points > 0 {
            self.add_score(points, events);
        }
    }

    /// Makes `piece` part of the stack, and starts whatever follows.
    pub(super) fn lock(&mut self, piece: Placement, spin: Spin, events: &mut Events) {
        if self.is_buried(piece) {
            return self.end(Outcome::BlockOut, events);
        }
        self.state.board.paint(piece);
        self.state.pieces_locked = self.state.pieces_locked.saturating_add(1);
        self.state.hold_used = false;
        self.state.controls.disarm_soft_drop(&self.rules);
        if self.rules.locks_out(piece) {
            self.reward(piece, Spin::None, Rows::default(), events);
            return self.end(Outcome::LockOut, events);
        }
        let rows = self.board().full_rows();
        self.reward(piece, spin, rows, events);
        let entry = self.rules.entry_delay_after(piece);
        if rows.is_empty() {
            return self.begin_entry(false, entry, events);
        }
        match self.rules.line_clear_delay_after(self.ticks()) {
            0 => self.finish_clear(rows, entry, events),
            delay => self.state.stage = Stage::Clearing(Wait::new(delay), entry),
        }
    }

    /// Reports a lock that clears `rows`, and counts its lines, points and attack.
    #[inline]
    fn reward(&mut self, piece: Placement, spin: Spin, rows: Rows, events: &mut Events) {
        let lines = if rows.is_empty() { 0 } else { rows.len() };
        let perfect = lines > 0 && is_emptied(self.board(), rows);
        let clear = self.state.streak.record(lines, spin, perfect);
        let lines = clear.lines();
        let (mut points, mut attack) = (self.soft_drop_bonus(), 0);
        // Most locks achieve nothing, and need no table.
        if lines > 0 || spin != Spin::None {
            points = points.saturating_add(self.rules.points(clear, self.lines(), self.score()));
            attack = self.rules.attack().lines(clear);
        }
        let sent = self.state.garbage.cancel(attack);
        events.push(Event::Locked {
            piece,
            lines,
            spin,
            combo: clear.combo(),
            back_to_back: clear.back_to_back(),
            perfect_clear: perfect,
            points,
            attack: sent,
        });
        if sent != attack {
            self.report_incoming(events);
        }
        if lines > 0 || points > 0 {
            self.state.lines = self.state.lines.saturating_add(lines.into());
            self.add_score(points.into(), events);
        }
    }

    #[inline]
    fn soft_drop_bonus(&self) -> u32 {
        let scoring = self.rules.scoring();
        match &self.state.stage {
            Stage::Active(active) if scoring.soft_drop_at_lock() => {
                u32::from(active.soft_rows) * u32::from(scoring.soft_drop_points())
            }
            _ => 0,
        }
    }

    pub(super) fn finish_clear(&mut self, rows: Rows, entry: u16, events: &mut Events) {
        self.remove_rows(rows, events);
        self.begin_entry(true, entry, events);
    }

    pub(super) fn remove_rows(&mut self, rows: Rows, events: &mut Events) {
        // An edit during the delay may have taken the full rows away.
        if !rows.is_empty() {
            self.state.board.remove_rows(rows);
            events.push(Event::RowsRemoved { rows });
        }
    }

    #[inline]
    pub(super) fn begin_entry(&mut self, cleared: bool, entry_delay: u16, events: &mut Events) {
        if self.ride.is_some() {
            self.ride = Some(Ride::Locked {
                cleared,
                entry_delay,
            });
            self.state.stage = Stage::Entering(Wait::new(1));
            return;
        }
        let reached = match self.rules.goal() {
            Goal::Off | Goal::Ticks(_) => false,
            Goal::Lines(lines) => self.lines() >= lines,
            Goal::Pieces(pieces) => self.pieces_locked() >= pieces,
            Goal::EmptyField => self.board().is_empty(),
        };
        if reached {
            return self.end(Outcome::GoalReached, events);
        }
        let stays = self.state.garbage.is_empty() || cleared && self.rules.garbage().blocking();
        if stays || self.raise_garbage(events) {
            match entry_delay {
                0 => self.spawn(events),
                _ => self.state.stage = Stage::Entering(Wait::new(entry_delay)),
            }
        }
    }

    /// Changes the score, and brings the level and the speed up to date.
    pub(super) fn add_score(&mut self, points: i64, events: &mut Events) {
        let score = self.score().saturating_add_signed(points);
        let score = score.min(self.rules.scoring().max_score());
        if score != self.score() {
            self.state.score = score;
            events.push(Event::ScoreChanged { score });
        }
        let level = self.rules.level(self.lines(), score);
        if level != self.level {
            self.level = level;
            self.speed = self.rules.gravity().speed(level);
            if let Stage::Active(active) = &mut self.state.stage {
                active.fall = active.fall.min(self.speed.denominator() - 1);
            }
            events.push(Event::LevelChanged { level });
        }
    }

    #[cold]
    pub(super) fn end(&mut self, outcome: Outcome, events: &mut Events) {
        // These rows count as lines already, so they go even if their delay is cut short.
        if matches!(self.state.stage, Stage::Clearing(..)) {
            self.remove_rows(self.board().full_rows(), events);
        }
        self.state.stage = Stage::Over(outcome);
        self.state.paused = false;
        events.push(Event::GameOver { outcome });
    }
}

/// Whether removing `rows`, which are full and at least one, leaves nothing.
#[inline]
fn is_emptied(board: &Board, rows: Rows) -> bool {
    let height = board.stack_height();
    // Only a setup or an edit can leave full rows afloat.
    let afloat = || board.tiles().all(|(cell, _)| rows.contains(cell.y()));
    usize::from(height) == rows.len() || rows.contains(height - 1) && afloat()
}
