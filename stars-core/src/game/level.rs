//! The end of a level, and the start of the next.

use alloc::boxed::Box;

use super::event::Event;
use super::events::Events;
use super::history::History;
use super::play::Game;
use super::status::{Outcome, Status};

impl Game {
    /// Why no pop can be made in this level, if none can.
    pub(crate) fn dead_end(&self) -> Option<Outcome> {
        if self.state.board.has_group(self.rules.min_group()) {
            (self.state.moves_left == Some(0)).then_some(Outcome::OutOfMoves)
        } else if self.state.board.is_empty() {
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
            self.state.board = self.dealer.board(&self.rules);
            self.report_deal(events);
            match self.dead_end() {
                Some(other) => cause = other,
                None => return,
            }
        }
        if self.is_over() {
            return;
        }
        let tiles_left = self.state.board.tile_count();
        let points = self.rules.end_points(tiles_left);
        if points > 0 {
            self.state.score = self.state.score.saturating_add(points);
            events.push(Event::BonusAwarded { tiles_left, points });
        }
        self.finish_level(cause, events);
    }

    /// Judges a level whose bonus is paid.
    pub(super) fn finish_level(&mut self, cause: Outcome, events: &mut Events) {
        match self.target() {
            None => self.end(cause, events),
            Some(target) if self.state.score < target => self.end(Outcome::TargetMissed, events),
            Some(_) => {
                self.state.status = Status::LevelFinished;
                events.push(Event::LevelFinished {
                    level: self.state.level,
                });
            }
        }
    }

    pub(super) fn next_level(&mut self, events: &mut Events) {
        self.state.level = self.state.level.saturating_add(1);
        self.state.board = self.dealer.level_board(&self.rules, self.state.level);
        self.state.moves_left = self.rules.move_limit();
        self.history = History::default();
        self.state.status = Status::Playing;
        events.push(Event::LevelStarted {
            level: self.state.level,
        });
        self.report_deal(events);
    }

    fn report_deal(&self, events: &mut Events) {
        let board = Box::new(self.state.board.clone());
        events.push(Event::Dealt { board });
    }
}
