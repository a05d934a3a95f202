//! What follows when tiles go: the fall, new tiles, and a new board if no move is left.

use alloc::boxed::Box;

use super::{Event, Events, Game};
use crate::board::Cell;

impl Game {
    /// Closes the gaps in `columns`, which ascend and hold every gap, and fills them up again.
    pub(super) fn fall_and_refill(
        &mut self,
        columns: impl Iterator<Item = u8>,
        events: &mut Events,
    ) {
        let before = self.board.clone();
        let height = before.height();
        self.board.settle();
        let mut tiles = self.dealer.refill(self.rules.kinds());
        for x in columns {
            let mut landed = 0;
            for from in (0..height).map(|y| Cell::new(x, y)) {
                let Some(kind) = before.get(from) else {
                    continue;
                };
                if from.y() != landed {
                    let to = Cell::new(x, landed);
                    events.push(Event::Fell { from, to, kind });
                }
                landed += 1;
            }
            for (y, kind) in (landed..height).zip(&mut tiles) {
                let (cell, from_y) = (Cell::new(x, y), height + y - landed);
                self.board.put(cell, Some(kind));
                events.push(Event::Entered { cell, kind, from_y });
            }
        }
        self.deal_if_stuck(events);
    }

    pub(super) fn deal_if_stuck(&mut self, events: &mut Events) {
        if !self.board.has_group(self.rules.min_group()) {
            self.board = self.dealer.board(&self.rules);
            let board = Box::new(self.board.clone());
            events.push(Event::Dealt { board });
        }
    }
}
