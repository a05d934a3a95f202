//! The end of a level, and the start of the next.

use alloc::boxed::Box;

use super::event::Event;
use super::events::Events;
use super::history::History;
use super::play::Game;
use super::shuffle::{Shuffle, room_for_group};
use super::status::{Outcome, Status};
use crate::board::Board;
use crate::rules::Rules;

/// Whether the board has a group that pops or a free booster.
#[inline]
pub(crate) fn has_tap(board: &Board, rules: &Rules) -> bool {
    board.has_group(rules.min_group()) || board.boosters().next().is_some()
}

impl Game {
    /// Why this level cannot go on, if it cannot.
    pub(crate) fn dead_end(&self) -> Option<Outcome> {
        let (board, goals) = (&self.state.board, &self.state.goals_left);
        let out_of_moves = (self.state.moves_left == Some(0)).then_some(Outcome::OutOfMoves);
        if goals.is_empty() {
            match has_tap(board, &self.rules) {
                true => out_of_moves,
                false if board.is_empty() => Some(Outcome::Cleared),
                false => Some(Outcome::NoMoves),
            }
        } else if goals.iter().all(|&left| left == 0) {
            let stars = self.rules.stars(self.state.score);
            Some(Outcome::Won { stars })
        } else {
            out_of_moves.or_else(|| (!has_tap(board, &self.rules)).then_some(Outcome::NoMoves))
        }
    }

    /// Whether a board without a move gives way to a new one.
    pub(crate) fn deals_again(&self) -> bool {
        let rules = &self.rules;
        rules.refill()
            && !rules.reshuffle()
            && rules.board().is_none()
            && self.state.board.is_plain()
    }

    /// Follows every change of the board: a new deal, a shuffle or the level's end, if no tap is
    /// left.
    pub(super) fn look_for_move(&mut self, events: &mut Events) {
        self.judge(false, events);
    }

    /// `bonus_paid` says that the score holds the bonus for this board already.
    pub(super) fn judge(&mut self, mut bonus_paid: bool, events: &mut Events) {
        let Some(mut cause) = self.dead_end() else {
            return;
        };
        if matches!(cause, Outcome::NoMoves | Outcome::Cleared) && self.renew_board(events) {
            bonus_paid = false;
            match self.dead_end() {
                Some(other) => cause = other,
                None => return,
            }
        }
        if self.is_over() {
            return;
        }
        let points = self.bonus(cause);
        if points > 0 && !bonus_paid {
            self.state.score = self.state.score.saturating_add(points);
            let tiles_left = self.state.board.tile_count();
            events.push(Event::BonusAwarded { tiles_left, points });
        }
        // The bonus counts towards the stars.
        self.finish_level(self.dead_end().unwrap_or(cause), events);
    }

    /// What a level that ends so earns. One with goals earns nothing unless they are met.
    pub(super) fn bonus(&self, cause: Outcome) -> u64 {
        let for_tiles = self.rules.end_points(self.state.board.tile_count());
        let moves_left = u64::from(self.state.moves_left.unwrap_or(0));
        let for_moves = moves_left * u64::from(self.rules.blast_points().move_left());
        match cause {
            Outcome::Won { .. } => for_tiles.saturating_add(for_moves),
            _ if self.state.goals_left.is_empty() => for_tiles,
            _ => 0,
        }
    }

    /// Gives a board without a move one, if the rules and the board allow.
    fn renew_board(&mut self, events: &mut Events) -> bool {
        if self.deals_again() {
            self.state.board = self.dealer.board(&self.rules);
            self.report_deal(events);
            return true;
        }
        let board = &self.state.board;
        let room = || room_for_group(board, self.rules.min_group());
        let Some(room) = self.rules.refill().then(room).flatten() else {
            return false;
        };
        let shuffle = Shuffle::making_a_move(board, &room, &mut self.dealer.shuffle());
        self.state.board.clone_from(&shuffle.board);
        events.push(shuffle.into_event());
        true
    }

    /// Judges a level whose bonus is paid.
    fn finish_level(&mut self, cause: Outcome, events: &mut Events) {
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
        self.state.entered.clear();
        self.history = History::default();
        self.state.status = Status::Playing;
        events.push(Event::LevelStarted {
            level: self.state.level,
        });
        self.report_deal(events);
        self.settle_layout(events);
        self.look_for_move(events);
    }

    /// A board that was dealt from a layout may have holes, and ducks at the bottom.
    pub(super) fn settle_layout(&mut self, events: &mut Events) {
        if self.rules.board().is_some() {
            self.take_turn(events, |turn| turn.unsettled = u32::MAX);
        }
    }

    fn report_deal(&self, events: &mut Events) {
        let board = Box::new(self.state.board.clone());
        events.push(Event::Dealt { board });
    }
}
