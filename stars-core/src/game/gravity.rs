//! What follows when tiles go from a board of tiles alone: the fall, columns that close, and new tiles.

use core::iter;
use core::ops::Range;

use super::event::Event;
use super::events::Events;
use super::play::Game;
use crate::board::{Board, Cell, Kind};

impl Game {
    /// Closes the gaps in `columns`, which hold every new gap, as far as the rules ask.
    pub(super) fn close_gaps(&mut self, columns: Range<u8>, events: &mut Events) {
        let before = self.state.board.clone();
        let (board, rules) = (&mut self.state.board, &self.rules);
        board.settle();
        let slides = rules.collapse() && columns.clone().any(|x| is_column_empty(board, x));
        let mut tiles = rules.refill().then(|| {
            let (mut deal, kinds) = (self.dealer.refill(), rules.kinds().into());
            iter::repeat_with(move || Kind(deal.below(kinds) as u8))
        });
        for x in columns.clone() {
            let landed = report_falls(&before, x, events);
            if let (false, Some(tiles)) = (slides, &mut tiles) {
                fill(board, Cell::new(x, landed), tiles, events);
            }
        }
        if !slides {
            return;
        }
        let columns = columns.start..board.width();
        report_slides(board, columns.clone(), events);
        board.close_columns();
        if let Some(tiles) = &mut tiles {
            for x in columns {
                let landed = (0..board.height()).filter_map(|y| board.get(Cell::new(x, y)));
                let gap = Cell::new(x, landed.count() as u8);
                fill(board, gap, tiles, events);
            }
        }
    }
}

/// Whether column `x` of a settled board has no tile.
pub(super) fn is_column_empty(board: &Board, x: u8) -> bool {
    board.free_tile(Cell::new(x, 0)).is_none()
}

/// Gives the number of tiles in the column.
fn report_falls(before: &Board, x: u8, events: &mut Events) -> u8 {
    let column = before.column(x);
    let mut landed = column.occupied().trailing_ones() as u8;
    for (y, kind) in column.tiles(u32::MAX.checked_shl(landed.into()).unwrap_or(0)) {
        let (from, to) = (Cell::new(x, y), Cell::new(x, landed));
        events.push(Event::Fell { from, to, kind });
        landed += 1;
    }
    landed
}

fn report_slides(board: &Board, columns: Range<u8>, events: &mut Events) {
    let standing = columns.clone().filter(|&x| !is_column_empty(board, x));
    for (from_x, to_x) in standing.zip(columns).filter(|(from, to)| from != to) {
        events.push(Event::Slid { from_x, to_x });
    }
}

/// Fills a column from `gap` up.
fn fill(board: &mut Board, gap: Cell, tiles: &mut impl Iterator<Item = Kind>, events: &mut Events) {
    let height = board.height();
    for (y, kind) in (gap.y()..height).zip(tiles) {
        let (cell, from_y) = (Cell::new(gap.x(), y), height + y - gap.y());
        board.put(cell, Some(kind));
        events.push(Event::Entered { cell, kind, from_y });
    }
}
