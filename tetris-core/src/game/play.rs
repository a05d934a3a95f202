//! The life of a piece: move, lock, clear. Actions, ticks and edits all go through here.

use super::machine::{Cleared, Ride};
use super::{Active, DropCause, Event, Events, Game, Outcome, Stage, Wait};
use crate::board::{Placement, Rows};
use crate::rules::{BlockOutRule, Goal, LockRule, Move, Spin};

impl Game {
    /// Changes the falling piece, if there is one.
    #[inline]
    pub(super) fn update_piece(&mut self, update: impl FnOnce(&mut Active)) {
        if let Stage::Active(active) = &mut self.state.stage {
            update(active);
        }
    }

    #[inline]
    pub(super) fn shift(&mut self, to: Placement) {
        let rule = self.rules.lock_rule();
        self.update_piece(|active| {
            active.steer(to, Spin::None, rule);
            active.soft_rows = 0;
        });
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
        self.state.controls.cut_charge(self.state.handling);
        events.push(Event::Rotated { from, to, spin });
    }

    /// Whether the falling piece is inside the stack, where it appeared.
    #[inline]
    pub(super) fn is_buried(&self, piece: Placement) -> bool {
        self.rules.block_out() == BlockOutRule::AtLock && !self.board().fits(piece)
    }

    /// Whether a lock delay could run for the falling piece in some column.
    #[inline]
    pub(super) fn may_rest(&self, piece: Placement) -> bool {
        self.delays_lock && piece.corner().y() <= self.board().stack_height()
    }

    /// How far the falling piece can fall.
    #[inline]
    pub(super) fn room_below(&self, piece: Placement) -> u8 {
        self.board().drop_distance(piece)
    }

    /// Moves the falling piece down by up to `rows`. Returns whether it is still in play.
    pub(super) fn lower(
        &mut self,
        from: Placement,
        rows: u8,
        cause: DropCause,
        events: &mut Events,
    ) -> bool {
        let stays_in_the_open =
            from.corner().y().saturating_sub(rows) > self.board().stack_height();
        let rows = match stays_in_the_open {
            true => rows,
            false => rows.min(self.room_below(from)),
        };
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
        if points != 0 {
            self.add_score(points, events);
        }
    }

    /// Makes `piece` part of the stack, and starts whatever follows.
    pub(super) fn lock(&mut self, piece: Placement, spin: Spin, events: &mut Events) {
        if let Some(Ride::Trying(locked)) = &mut self.ride {
            *locked = Some(Move::new(piece, spin));
            return;
        }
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
            return self.begin_entry(Cleared::Nothing, entry, events);
        }
        match self.rules.line_clear_delay_after(self.ticks()) {
            0 => self.finish_clear(rows, entry, events),
            delay => self.state.stage = Stage::Clearing(Wait::new(delay), entry),
        }
    }

    pub(super) fn finish_clear(&mut self, rows: Rows, entry: u16, events: &mut Events) {
        let is_cheese =
            self.rules.cheese_rows() != 0 && !rows.among(self.board().garbage_rows()).is_empty();
        self.remove_rows(rows, events);
        self.state.spared = Rows::default();
        self.begin_entry(
            if is_cheese {
                Cleared::Cheese
            } else {
                Cleared::Lines
            },
            entry,
            events,
        );
    }

    pub(super) fn remove_rows(&mut self, rows: Rows, events: &mut Events) {
        // An edit during the delay may have taken the full rows away.
        if !rows.is_empty() {
            self.state.board.remove_rows(rows);
            events.push(Event::RowsRemoved { rows });
        }
    }

    #[inline]
    pub(super) fn begin_entry(&mut self, cleared: Cleared, entry_delay: u16, events: &mut Events) {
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
            Goal::GarbageRows(rows) => self.garbage_rows_cleared() >= rows,
            Goal::Level(level) => self.level >= level,
        };
        if reached {
            return self.end(Outcome::GoalReached, events);
        }
        let stays = !self.state.garbage.is_due(self.ticks())
            || cleared != Cleared::Nothing && self.rules.garbage().blocking();
        if (stays || self.raise_garbage(events))
            && (self.rules.cheese_rows() == 0 || self.refill_cheese(cleared, events))
        {
            match entry_delay {
                0 => self.spawn_after_lock(events),
                _ => self.state.stage = Stage::Entering(Wait::new(entry_delay)),
            }
        }
    }

    #[cold]
    pub(super) fn end(&mut self, outcome: Outcome, events: &mut Events) {
        // These rows count as lines already, so they go even if their delay is cut short.
        self.remove_rows(self.clearing_rows(), events);
        self.state.spared = Rows::default();
        self.state.stage = Stage::Over(outcome);
        self.state.paused = false;
        events.push(Event::GameOver { outcome });
    }
}
