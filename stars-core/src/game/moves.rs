//! Pops and power-ups, and taking them back.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

use super::dealer::Refill;
use super::event::Event;
use super::events::Events;
use super::history::PastMove;
use super::play::Game;
use super::shuffle::Shuffle;
use super::status::Status;
use super::turn::Turn;
use crate::board::{Cell, Group, Kind};
use crate::rules::{PowerUp, Stock};

impl Game {
    /// Makes a move, with all that follows from it, and keeps what an undo needs. `riders` runs
    /// between the move and the judging of the level.
    #[inline]
    pub(super) fn make_move(
        &mut self,
        power_up: Option<PowerUp>,
        events: &mut Events,
        change: impl FnOnce(&mut Self, &mut Events),
        riders: impl FnOnce(&mut Self, &mut Events),
    ) {
        let before = self.rules.allow_undo().then(|| self.state.clone());
        let counts = self.dealer.counts;
        change(self, events);
        let stock = self.state.stock;
        riders(self, events);
        let ended = self.is_over();
        self.look_for_move(events);
        let Some(before) = before else {
            return;
        };
        let after = &self.state;
        self.history.push(PastMove {
            board: before.board,
            moves_left: before.moves_left,
            points: after.score.saturating_sub(before.score),
            time: after.time_left.unwrap_or_default() - before.time_left.unwrap_or_default(),
            power_up,
            drawn: self.dealer.counts.less(counts),
            points_lost: before.score.saturating_sub(after.score),
            stock_lost: Stock::from_fn(|each| stock[each].saturating_sub(after.stock[each])),
            stock_gained: Stock::from_fn(|each| after.stock[each].saturating_sub(stock[each])),
            ended,
            goals_left: before.goals_left,
            entered: before.entered,
        });
    }

    /// Lets `change` work on a board with any pieces, and then settles it.
    pub(super) fn take_turn(&mut self, events: &mut Events, change: impl FnOnce(&mut Turn)) {
        let state = &mut self.state;
        let mut turn = Turn::new(&self.rules, &mut state.board, &mut state.goals_left, events);
        change(&mut turn);
        if turn.unsettled != 0 {
            let entered = &mut state.entered;
            let deal = self.rules.refill().then(|| self.dealer.refill());
            turn.settle(deal.map(|deal| Refill { deal, entered }));
        }
        state.score = state.score.saturating_add(turn.points);
    }

    fn spend_move(&mut self, events: &mut Events) {
        if let Some(left) = &mut self.state.moves_left {
            *left -= 1;
            events.push(Event::MoveSpent { moves_left: *left });
        }
    }

    pub(super) fn set_off(&mut self, cell: Cell, events: &mut Events) {
        events.reserve(8 * usize::from(self.state.board.height()));
        self.spend_move(events);
        self.take_turn(events, |turn| turn.set_off(cell));
    }

    pub(super) fn pop(&mut self, cell: Cell, group: &Group, events: &mut Events) {
        if self.rules.plays_plainly(&self.state.board) {
            return self.pop_plainly(group, events);
        }
        events.reserve(4 * usize::from(self.state.board.height()));
        self.spend_move(events);
        let gained = self.wind_clock(self.rules.time_bonus(group.size()));
        self.take_turn(events, |turn| {
            turn.pop_group(cell, group);
            gained.into_iter().for_each(|event| turn.events.push(event));
        });
    }

    fn pop_plainly(&mut self, group: &Group, events: &mut Events) {
        let mut cells = Vec::with_capacity(group.size());
        let mut columns = group.cell().x()..0;
        for cell in group.cells() {
            self.state.board.put(cell, None);
            cells.push(cell);
            columns.end = cell.x() + 1;
        }
        let (kind, points) = (group.kind(), self.rules.points(group.size()));
        self.state.score = self.state.score.saturating_add(points);

        // As a rule, at most one event for each cell of these columns, and four more.
        events.reserve(columns.len() * usize::from(self.state.board.height()) + 4);
        self.spend_move(events);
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
        self.take_turn(events, |turn| turn.remove_tile(cell, 0));
    }

    pub(super) fn paint(&mut self, cell: Cell, kind: Kind, events: &mut Events) {
        self.spend(PowerUp::Paint, 0, events);
        self.place_tile(cell, kind, events);
    }

    pub(super) fn shuffle(&mut self, events: &mut Events) {
        self.spend(PowerUp::Shuffle, 0, events);
        let (board, deal) = (&mut self.state.board, &mut self.dealer.shuffle());
        let shuffle = Shuffle::keeping_a_move(board, self.rules.min_group(), deal);
        board.clone_from(&shuffle.board);
        events.push(shuffle.into_event());
    }

    fn spend(&mut self, power_up: PowerUp, points: u64, events: &mut Events) {
        self.state.stock[power_up] -= 1;
        self.state.score = self.state.score.saturating_add(points);
        events.push(Event::PowerUpUsed { power_up, points });
    }

    pub(super) fn undo(&mut self, events: &mut Events) {
        let Some(past) = self.history.pop() else {
            return;
        };
        self.state.board = past.board;
        self.state.moves_left = past.moves_left;
        self.state.score = self
            .state
            .score
            .saturating_sub(past.points)
            .saturating_add(past.points_lost);
        self.dealer.counts = self.dealer.counts.less(past.drawn);
        self.state.time_left = self
            .state
            .time_left
            .map(|left| left.saturating_sub(past.time));
        self.state.status = Status::Playing;
        events.push(Event::Undone {
            board: Box::new(self.state.board.clone()),
            score: self.state.score,
            time_left: self.state.time_left,
            moves_left: self.state.moves_left,
        });
        self.state.entered = past.entered;
        let later = mem::replace(&mut self.state.goals_left, past.goals_left);
        for (goal, (&left, later)) in self.state.goals_left.iter().zip(later).enumerate() {
            if left != later {
                events.push(Event::GoalChanged { goal, left });
            }
        }
        for power_up in PowerUp::ALL {
            let spent = i64::from(past.power_up == Some(power_up));
            let [lost, gained] = [past.stock_lost, past.stock_gained].map(|stock| stock[power_up]);
            if (spent, lost, gained) != (0, 0, 0) {
                self.add_stock(
                    power_up,
                    spent + i64::from(lost) - i64::from(gained),
                    events,
                );
            }
        }
        self.end_if_time_is_up(events);
    }
}
