//! Settling among gaps and obstacles: rounds of falling, refilling and collecting.

use alloc::vec::Vec;
use core::mem;

use super::dealer::Refill;
use super::event::Event;
use super::turn::Turn;
use crate::board::{Cell, Obstacle, Piece};
use crate::rules::{Place, Target};

impl Turn<'_> {
    /// Brings the board to rest. Each round but the last collects an obstacle, and only so many
    /// are on the board or in stock.
    pub(super) fn settle(&mut self, mut refill: Option<Refill>) {
        let parts = &self.rules.0.parts;
        let is_fixed = |obstacle: Obstacle| parts.type_of(obstacle).place() != Place::Falls;
        while self.unsettled != 0 {
            let unsettled = mem::take(&mut self.unsettled);
            let mut slides = Vec::new();
            if self.rules.collapse() {
                // Falls neither empty a column nor fill one, so this is known before them.
                slides.extend(self.board.slides(is_fixed));
            }
            for x in (0..self.board.width()).filter(|x| (unsettled >> x) & 1 == 1) {
                let open = self.drop_column(x, is_fixed);
                if let (true, Some(refill)) = (slides.is_empty(), &mut refill) {
                    self.fill(Cell::new(x, open), refill);
                }
            }
            for &(from_x, to_x) in &slides {
                self.board.slide(from_x, to_x);
                self.events.push(Event::Slid { from_x, to_x });
            }
            if let (false, Some(refill)) = (slides.is_empty(), &mut refill) {
                for x in 0..self.board.width() {
                    let open = self.drop_column(x, is_fixed);
                    self.fill(Cell::new(x, open), refill);
                }
            }
            if !self.board.is_plain() {
                (0..self.board.width()).for_each(|x| self.collect(x));
            }
        }
    }

    fn drop_column(&mut self, x: u8, is_fixed: impl Fn(Obstacle) -> bool) -> u8 {
        self.board.drop_column(x, is_fixed, |from, to, piece| {
            self.events.push(match piece {
                Piece::Tile(kind) => Event::Fell { from, to, kind },
                _ => Event::PieceFell { from, to, piece },
            });
        })
    }

    /// Fills a column from `lowest` up.
    fn fill(&mut self, lowest: Cell, refill: &mut Refill) {
        let mut from_y = self.board.height();
        for cell in (lowest.y()..self.board.height()).map(|y| Cell::new(lowest.x(), y)) {
            if self.board.is_gap(cell) {
                continue;
            }
            let piece = refill.next(&self.rules.0.parts);
            self.board.put_piece(cell, Some(piece));
            self.events.push(match piece {
                Piece::Tile(kind) => Event::Entered { cell, kind, from_y },
                _ => Event::PieceEntered {
                    cell,
                    piece,
                    from_y,
                },
            });
            from_y += 1;
        }
    }

    fn collect(&mut self, x: u8) {
        let column = (0..self.board.height()).map(|y| Cell::new(x, y));
        let mut extras = column.map_while(|cell| Some((cell, self.board.extra(cell)?)));
        let lowest = extras.find(|(_, slot)| !slot.is_gap);
        let Some((cell, Some(Piece::Obstacle(obstacle)))) =
            lowest.map(|(cell, slot)| (cell, slot.free_piece()))
        else {
            return;
        };
        if self.rules.0.parts.type_of(obstacle).exit() {
            self.clear(cell);
            let points = self.earn(self.rules.blast_points().collected());
            self.events.push(Event::Collected {
                cell,
                obstacle,
                points,
            });
            self.count(Target::Obstacle(obstacle.sign()), 1);
        }
    }
}
