//! What a lock brings: points, grades and attacks.

use tetris_core::{Goal, Multiplier};

use super::Twin;
use crate::twin::worth::Lock;

const GRADES: &str = "9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9";

impl Twin {
    pub(super) fn score_lock(&mut self, lock: Lock) {
        let (level_before, lines) = (self.level(), lock.lines as u64);
        self.lines = self.lines.saturating_add(lock.lines as u32);
        self.combo_factor = if lines == 0 {
            1
        } else {
            self.combo_factor + 2 * lines - 2
        };
        let table = self.rules.scoring();
        let multiplier = match table.multiplier() {
            Multiplier::Off => 1,
            Multiplier::LevelBefore => level_before.max(1).into(),
            Multiplier::LevelAfterPlusOne => u64::from(self.level()) + 1,
            Multiplier::Tgm => {
                let bravo = if lock.perfect { 4 } else { 1 };
                ((u64::from(level_before) + lines).div_ceil(4) + self.timers.soft_ticks)
                    * self.combo_factor
                    * bravo
            }
            other => panic!("the twin does not know {other:?}"),
        };
        let mut points = lock.points(table).saturating_mul(multiplier);
        if table.soft_drop_at_lock() {
            points += self.timers.soft_rows * u64::from(table.soft_drop_points());
        }
        self.add_score(points.min(u32::MAX.into()) as i64);
        for check in self.rules.master_checks() {
            let is_due = level_before < check.level() && check.level() <= self.level();
            self.checks_passed +=
                usize::from(is_due && self.score >= check.score() && self.ticks <= check.ticks());
        }
    }

    pub(super) fn count_garbage(&mut self, rows: usize) {
        if self.rules.cheese_rows() > 0 || matches!(self.rules.goal(), Goal::GarbageRows(_)) {
            self.garbage_cleared += rows as u32;
        }
    }

    pub(super) fn send_attacks(&mut self, lock: Lock) {
        let mut attacks = lock.attacks(self.rules.attack(), self.ticks);
        let (extra_lines, badges) = self.boost;
        attacks[3] += extra_lines * u32::from(lock.lines > 0);
        let in_opener = self.pieces_locked <= self.rules.garbage().opener_pieces().into();
        for attack in attacks.map(|lines| (lines + lines * badges / 4).min(255)) {
            self.sent.push(self.waiting.cancel(attack, in_opener));
        }
        self.sent.retain(|&lines| lines > 0);
    }

    pub(super) fn grade(&self) -> Option<String> {
        let (scores, checks) = (self.rules.grade_scores(), self.rules.master_checks());
        let reached = scores.iter().filter(|&&score| score <= self.score).count();
        match GRADES.split(' ').nth(reached) {
            _ if scores.is_empty() => None,
            _ if !checks.is_empty() && self.checks_passed == checks.len() => Some("GM".into()),
            name => name.map(String::from),
        }
    }
}
