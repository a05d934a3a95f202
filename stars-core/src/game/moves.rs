//! Pops and power-ups, and taking them back.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Event, Events, Game, PastMove, Status};
use crate::board::{Cell, Group, Kind};
use crate::rules::PowerUp;

impl Game {
    /// How many of this power-up the player has. The stock carries over from level to level.
    pub fn stock(&self, power_up: PowerUp) -> u32 {
        self.stock[power_up as usize]
    }

    /// Makes a move, with all that follows from it, and keeps what an undo needs.
    pub(super) fn make_move(
        &mut self,
        power_up: Option<PowerUp>,
        events: &mut Events,
        change: impl FnOnce(&mut Self, &mut Events),
    ) {
        let board = self.rules.allow_undo().then(|| self.board.clone());
        let (score, counts) = (self.score, self.dealer.counts);
        let (moves_left, clock) = (self.moves_left, self.time_left.unwrap_or_default());
        change(self, events);
        self.look_for_move(events);
        if let Some(board) = board {
            self.history.push(PastMove {
                board,
                moves_left,
                points: self.score - score,
                time: self.time_left.unwrap_or_default() - clock,
                power_up,
                drawn: self.dealer.counts.less(counts),
            });
        }
    }

    pub(super) fn pop(&mut self, group: &Group, events: &mut Events) {
        let mut cells = Vec::with_capacity(group.size());
        let mut columns = group.cell().x()..0;
        for cell in group.cells() {
            self.board.put(cell, None);
            cells.push(cell);
            columns.end = cell.x() + 1;
        }
        let (kind, points) = (group.kind(), self.rules.points(group.size()));
        self.score = self.score.saturating_add(points);
        self.moves_left = self.moves_left.map(|left| left - 1);

        // As a rule, at most one event for each cell of these columns, and three more.
        events.reserve(columns.len() * usize::from(self.board.height()) + 3);
        events.push(Event::Popped {
            kind,
            cells,
            points,
        });
        self.add_time(self.rules.time_bonus(group.size()), events);
        self.close_gaps(columns, events);
    }

    pub(super) fn remove(&mut self, cell: Cell, events: &mut Events) {
        self.spend(PowerUp::Remove, self.rules.points(1), events);
        self.take_tile(cell, events);
        self.close_gaps(cell.x()..cell.x() + 1, events);
    }

    pub(super) fn paint(&mut self, cell: Cell, kind: Kind, events: &mut Events) {
        self.spend(PowerUp::Paint, 0, events);
        self.place_tile(cell, kind, events);
    }

    pub(super) fn shuffle(&mut self, events: &mut Events) {
        self.spend(PowerUp::Shuffle, 0, events);
        self.dealer.shuffle(&mut self.board, self.rules.min_group());
        let board = Box::new(self.board.clone());
        events.push(Event::Shuffled { board });
    }

    fn spend(&mut self, power_up: PowerUp, points: u64, events: &mut Events) {
        self.stock[power_up as usize] -= 1;
        self.score = self.score.saturating_add(points);
        events.push(Event::PowerUpUsed { power_up, points });
    }

    pub(super) fn undo(&mut self, events: &mut Events) {
        let Some(past) = self.history.pop() else {
            return;
        };
        self.board = past.board;
        self.moves_left = past.moves_left;
        self.score = self.score.saturating_sub(past.points);
        self.dealer.counts = self.dealer.counts.less(past.drawn);
        self.time_left = self.time_left.map(|left| left.saturating_sub(past.time));
        self.status = Status::Playing;
        events.push(Event::Undone {
            board: Box::new(self.board.clone()),
            score: self.score,
            time_left: self.time_left,
            moves_left: self.moves_left,
        });
        if let Some(power_up) = past.power_up {
            self.add_stock(power_up, 1, events);
        }
        self.end_if_time_is_up(events);
    }
}
