//! What follows when tiles go: the fall, columns that close, and new tiles.

use core::ops::Range;

use super::{Event, Events, Game};
use crate::board::{Board, Cell};

/// The number of tiles in each column.
type Heights = [u8; Board::MAX_SIDE as usize];

impl Game {
    /// Closes the gaps in `columns`, which hold every new gap, as far as the rules ask.
    pub(super) fn close_gaps(&mut self, mut columns: Range<u8>, events: &mut Events) {
        let mut heights = [self.board.height(); Board::MAX_SIDE as usize];
        self.fall(columns.clone(), &mut heights, events);
        if self.rules.collapse() && heights.contains(&0) {
            columns.end = self.board.width();
            self.slide(columns.clone(), &mut heights, events);
        }
        if self.rules.refill() {
            self.refill(columns, &heights, events);
        }
    }

    fn fall(&mut self, columns: Range<u8>, heights: &mut Heights, events: &mut Events) {
        for x in columns {
            let mut landed = 0;
            for from in (0..self.board.height()).map(|y| Cell::new(x, y)) {
                let Some(kind) = self.board.get(from) else {
                    continue;
                };
                if from.y() != landed {
                    let to = Cell::new(x, landed);
                    events.push(Event::Fell { from, to, kind });
                }
                landed += 1;
            }
            heights[usize::from(x)] = landed;
        }
        self.board.settle();
    }

    fn slide(&mut self, columns: Range<u8>, heights: &mut Heights, events: &mut Events) {
        let has_tiles = |&x: &u8| self.board.get(Cell::new(x, 0)).is_some();
        for (to_x, from_x) in columns.clone().zip(columns.filter(has_tiles)) {
            if from_x != to_x {
                heights.swap(from_x.into(), to_x.into());
                events.push(Event::Slid { from_x, to_x });
            }
        }
        self.board.close_columns();
    }

    fn refill(&mut self, columns: Range<u8>, heights: &Heights, events: &mut Events) {
        let height = self.board.height();
        let mut tiles = self.dealer.refill(self.rules.kinds());
        for x in columns {
            let landed = heights[usize::from(x)];
            for (y, kind) in (landed..height).zip(&mut tiles) {
                let (cell, from_y) = (Cell::new(x, y), height + y - landed);
                self.board.put(cell, Some(kind));
                events.push(Event::Entered { cell, kind, from_y });
            }
        }
    }
}
