//! What a lock is worth: its lines, points and attack, and the level and grade that follow.

use super::{Event, Events, Game, Stage};
use crate::board::{Board, Placement, Rows};
use crate::rules::{Grade, Multiplier, Spin};

impl Game {
    /// The grade, under rules with [`grade_scores`](crate::Rules::grade_scores).
    pub fn grade(&self) -> Option<Grade> {
        let (scores, checks) = (self.rules.grade_scores(), self.rules.master_checks().len());
        if checks > 0 && usize::from(self.state.checks_passed) == checks {
            return Some(Grade::GRAND_MASTER);
        }
        let reached = scores.partition_point(|&score| score <= self.score());
        (!scores.is_empty()).then_some(Grade(reached as u8))
    }

    /// Reports a lock that clears `rows`, and counts its lines, points and attack.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn reward(&mut self, piece: Placement, spin: Spin, rows: Rows, events: &mut Events) {
        let points = self.soft_drop_bonus();
        // Most locks achieve nothing, and need no table.
        if !rows.is_empty() || spin != Spin::None {
            return self.reward_feat(piece, spin, rows, events);
        }
        self.state.streak.record(0, spin, false);
        events.push(Event::Locked {
            piece,
            lines: 0,
            spin,
            combo: 0,
            back_to_back: false,
            perfect_clear: false,
            points,
            attack: 0,
            garbage_rows: 0,
        });
        if points != 0 {
            self.add_score(points.into(), events);
        }
    }

    #[inline(never)]
    fn reward_feat(&mut self, piece: Placement, spin: Spin, rows: Rows, events: &mut Events) {
        let perfect = !rows.is_empty() && is_emptied(self.board(), rows);
        let dug = rows.among(self.board().garbage_rows());
        let garbage_rows = if dug.is_empty() { 0 } else { dug.len() as u8 };
        let clear = self
            .rules
            .record(&mut self.state.streak, rows.len(), spin, perfect);
        let soft_ticks = match &self.state.stage {
            Stage::Active(active) => active.soft_ticks,
            _ => 0,
        };
        let points = (self.rules)
            .points_after_soft_drop(clear, self.state.level_lines(), self.score(), soft_ticks)
            .saturating_add(self.soft_drop_bonus());
        let (attack, sent) = self.strike(clear.with_garbage(garbage_rows > 0));
        events.push(Event::Locked {
            piece,
            lines: clear.lines(),
            spin,
            combo: clear.combo(),
            back_to_back: clear.back_to_back(),
            perfect_clear: perfect,
            points,
            attack: sent.total().try_into().unwrap_or(u8::MAX),
            garbage_rows,
        });
        if attack > 0 {
            events.push(Event::Attacked {
                lines: attack,
                sent,
            });
            if sent.total() != attack {
                self.report_incoming(events);
            }
        }
        if self.rules.counts_garbage_rows() {
            self.state.garbage_cleared = self
                .state
                .garbage_cleared
                .saturating_add(garbage_rows.into());
        }
        self.state.lines = self.state.lines.saturating_add(clear.lines().into());
        self.add_score(points.into(), events);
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

    #[inline]
    pub(super) fn count_soft_tick(&mut self) {
        if self.rules.scoring().multiplier() == Multiplier::Tgm {
            self.update_piece(|active| active.soft_ticks = active.soft_ticks.saturating_add(1));
        }
    }

    /// Changes the score, and brings the level, the speed and the grade up to date.
    #[inline]
    pub(super) fn add_score(&mut self, points: i64, events: &mut Events) {
        match self.rules.grade_scores().is_empty() && self.rules.master_checks().is_empty() {
            true => self.add_score_and_level(points, events),
            false => self.add_score_and_grade(points, events),
        }
    }

    fn add_score_and_level(&mut self, points: i64, events: &mut Events) {
        let score = self.score().saturating_add_signed(points);
        let score = score.min(self.rules.scoring().max_score());
        if score != self.score() {
            self.state.score = score;
            events.push(Event::ScoreChanged { score });
        }
        let level = self.rules.level(self.state.level_lines(), score);
        if level != self.level {
            self.level = level;
            self.speed = self.rules.speed(level, self.ticks());
            if let Stage::Active(active) = &mut self.state.stage {
                active.fall = active.fall.min(self.speed.denominator() - 1);
            }
            events.push(Event::LevelChanged { level });
        }
    }

    #[inline(never)]
    fn add_score_and_grade(&mut self, points: i64, events: &mut Events) {
        let (old_grade, old_level) = (self.grade(), self.level);
        self.add_score_and_level(points, events);
        let checks = self.rules.master_checks().iter();
        let passed = checks
            .skip(self.state.checks_passed.into())
            .take_while(|check| {
                let is_due = old_level < check.level() && check.level() <= self.level;
                is_due && self.score() >= check.score() && self.ticks() <= check.ticks()
            });
        self.state.checks_passed += passed.count() as u8;
        if let Some(grade) = self.grade().filter(|&grade| Some(grade) != old_grade) {
            events.push(Event::GradeChanged { grade });
        }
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
