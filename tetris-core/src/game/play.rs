//! The life of a piece: spawn, move, lock, clear. Actions, ticks and edits all go through here.

use super::{Active, DropCause, Event, Events, Game, Outcome, Stage};
use crate::board::{Placement, Rows};
use crate::rules::LockRule;

impl Game {
    pub(super) fn spawn(&mut self, events: &mut Events) {
        let Some(next) = self.state.supply.next(self.rules.randomizer()) else {
            return self.end(Outcome::OutOfPieces, events);
        };
        let Some(placement) = self.rules.spawn(self.board(), next) else {
            return self.end(Outcome::BlockOut, events);
        };
        self.state.stage = Stage::Active(Active { placement, fall: 0 });
        events.push(Event::Spawned { piece: placement });
    }

    /// Puts the falling piece at `to`, where it fits, and reports that as `event`.
    #[inline]
    pub(super) fn move_piece(&mut self, to: Placement, event: Event, events: &mut Events) {
        if let Stage::Active(active) = &mut self.state.stage {
            active.placement = to;
            events.push(event);
        }
    }

    /// Moves the falling piece down by up to `rows`. Returns whether it is still in play.
    pub(super) fn lower(
        &mut self,
        from: Placement,
        rows: u8,
        cause: DropCause,
        events: &mut Events,
    ) -> bool {
        let to = from.lowered(rows.min(self.board().drop_distance(from)));
        if to != from {
            self.move_piece(to, Event::Dropped { from, to, cause }, events);
            return true;
        }
        match self.rules.lock_rule() {
            LockRule::OnBlockedDrop => self.lock(from, events),
        }
        false
    }

    pub(super) fn hard_drop(&mut self, from: Placement, events: &mut Events) {
        let to = from.lowered(self.board().drop_distance(from));
        if to != from {
            events.push(Event::Dropped {
                from,
                to,
                cause: DropCause::Hard,
            });
        }
        self.lock(to, events);
    }

    fn lock(&mut self, piece: Placement, events: &mut Events) {
        self.state.board.paint(piece);
        self.state.pieces_locked = self.state.pieces_locked.saturating_add(1);
        let rows = self.board().full_rows();
        let lines = rows.len();
        let points = self.rules.scoring().points(lines);
        events.push(Event::Locked {
            piece,
            lines,
            points,
        });
        if rows.is_empty() {
            return self.begin_entry(events);
        }

        self.state.lines = self.state.lines.saturating_add(lines.into());
        self.add_score(points.into(), events);
        if self.rules.line_clear_delay() == 0 {
            self.finish_clear(rows, events);
        } else {
            self.state.stage = Stage::Clearing { waited: 0 };
        }
    }

    pub(super) fn finish_clear(&mut self, rows: Rows, events: &mut Events) {
        // An edit during the delay may have taken the full rows away.
        if !rows.is_empty() {
            self.remove_rows(rows, events);
        }
        self.begin_entry(events);
    }

    pub(super) fn remove_rows(&mut self, rows: Rows, events: &mut Events) {
        self.state.board.remove_rows(rows);
        events.push(Event::RowsRemoved { rows });
    }

    #[inline]
    fn begin_entry(&mut self, events: &mut Events) {
        if self.rules.entry_delay() == 0 {
            self.spawn(events);
        } else {
            self.state.stage = Stage::Entering { waited: 0 };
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
        self.state.stage = Stage::Over(outcome);
        self.state.paused = false;
        events.push(Event::GameOver { outcome });
    }
}
