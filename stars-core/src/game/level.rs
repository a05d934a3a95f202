//! The end of a level, and the start of the next.

use alloc::boxed::Box;

use super::{Event, Events, Game, History, Outcome, Status};

impl Game {
    /// The number of the level, from 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The score that this level asks for at its end, or `None` under rules without levels.
    pub fn target(&self) -> Option<u64> {
        self.rules.target(self.level)
    }

    /// The pops that are left in this level, or `None` under rules without a limit of moves.
    pub fn moves_left(&self) -> Option<u32> {
        self.moves_left
    }

    /// Why no pop can be made in this level, if none can.
    pub(crate) fn dead_end(&self) -> Option<Outcome> {
        if self.board.has_group(self.rules.min_group()) {
            (self.moves_left == Some(0)).then_some(Outcome::OutOfMoves)
        } else if self.board.is_empty() {
            Some(Outcome::Cleared)
        } else {
            Some(Outcome::NoMoves)
        }
    }

    /// Follows every change of the board: a new deal or the level's end, if no pop is left.
    pub(super) fn look_for_move(&mut self, events: &mut Events) {
        let Some(mut cause) = self.dead_end() else {
            return;
        };
        if self.rules.refill() && cause != Outcome::OutOfMoves {
            self.board = self.dealer.board(&self.rules);
            self.report_deal(events);
            match self.dead_end() {
                Some(other) => cause = other,
                None => return,
            }
        }
        let tiles_left = self.board.tile_count();
        let points = self.rules.end_points(tiles_left);
        if points > 0 {
            self.score = self.score.saturating_add(points);
            events.push(Event::BonusAwarded { tiles_left, points });
        }
        self.finish_level(cause, events);
    }

    /// Judges a level whose bonus is paid.
    pub(super) fn finish_level(&mut self, cause: Outcome, events: &mut Events) {
        match self.target() {
            None => self.end(cause, events),
            Some(target) if self.score < target => self.end(Outcome::TargetMissed, events),
            Some(_) => {
                self.status = Status::LevelFinished;
                events.push(Event::LevelFinished { level: self.level });
            }
        }
    }

    pub(super) fn next_level(&mut self, events: &mut Events) {
        self.level = self.level.saturating_add(1);
        self.board = self.dealer.level_board(&self.rules, self.level);
        self.moves_left = self.rules.move_limit();
        self.history = History::default();
        self.status = Status::Playing;
        events.push(Event::LevelStarted { level: self.level });
        self.report_deal(events);
    }

    fn report_deal(&self, events: &mut Events) {
        let board = Box::new(self.board.clone());
        events.push(Event::Dealt { board });
    }
}
