//! New boards and new tiles. The order of the draws is fixed for good.

use core::iter;

use crate::board::{Board, Cell, Kind};
use crate::chance::{Deal, Purpose};
use crate::rules::Rules;

/// How many boards without a move are drawn before a group is planted in the last.
const MAX_DRAWS: u32 = 16;

/// All the chance of a game: the seed, and how often each stream was used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    pub(crate) seed: u64,
    pub(crate) deals: u64,
    pub(crate) refills: u64,
}

impl Dealer {
    pub(super) fn new(seed: u64) -> Self {
        Self {
            seed,
            deals: 0,
            refills: 0,
        }
    }

    /// A full board that has a move.
    pub(super) fn board(&mut self, rules: &Rules) -> Board {
        let mut deal = next_deal(self.seed, Purpose::Board, &mut self.deals);
        let mut board = Board::empty(rules.width(), rules.height());
        for _ in 0..MAX_DRAWS {
            for cell in board.cells() {
                board.put(cell, Some(draw_kind(&mut deal, rules.kinds())));
            }
            if board.has_group(rules.min_group()) {
                return board;
            }
        }
        plant_group(&mut board, rules, &mut deal);
        board
    }

    /// As many new tiles as one refill needs.
    pub(super) fn refill(&mut self, kinds: u8) -> impl Iterator<Item = Kind> + use<> {
        let mut deal = next_deal(self.seed, Purpose::Refill, &mut self.refills);
        iter::repeat_with(move || draw_kind(&mut deal, kinds))
    }
}

fn next_deal(seed: u64, purpose: Purpose, count: &mut u64) -> Deal {
    let deal = Deal::new(seed, purpose, *count);
    *count = count.saturating_add(1);
    deal
}

fn draw_kind(deal: &mut Deal, kinds: u8) -> Kind {
    Kind(deal.below(kinds.into()) as u8)
}

/// Paints a stretch of the path that winds up one column and down the next. Any stretch is
/// joined, whatever the board's shape.
fn plant_group(board: &mut Board, rules: &Rules, deal: &mut Deal) {
    let kind = draw_kind(deal, rules.kinds());
    let starts = board.tile_count() - rules.min_group() + 1;
    let start = deal.below(starts as u32) as usize;
    for cell in board.cells().skip(start).take(rules.min_group()) {
        let downwards = cell.x() % 2 == 1;
        let y = if downwards {
            board.height() - 1 - cell.y()
        } else {
            cell.y()
        };
        board.put(Cell::new(cell.x(), y), Some(kind));
    }
}
