//! New boards and new tiles. The order of the draws is fixed for good.

use alloc::vec::Vec;
use core::iter;

use game_support::Deal;

use super::clearable;
use crate::board::{Board, Cell, Group, Kind};
use crate::rules::Rules;

/// How many boards without a move are drawn before a group is planted in the last.
const MAX_DRAWS: u32 = 16;

/// All the chance of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dealer {
    pub(crate) seed: u64,
    pub(crate) counts: Counts,
}

/// What a deal is for. Each has a stream of its own, and the numbers are fixed for good.
#[derive(Clone, Copy, Debug)]
enum Purpose {
    Board = 1,
    Refill = 2,
    Level = 3,
    Shuffle = 4,
}

game_support::fields! {
    /// How often each stream was used. That of the levels is counted by the level's number.
    #[derive(Copy)]
    pub(crate) struct Counts {
        deals: u64 = 0,
        refills: u64 = 0,
        shuffles: u64 = 0,
    }
}

impl Counts {
    /// Stops at 0, which an undo meets after a reseed.
    pub(super) fn less(self, other: Self) -> Self {
        Self {
            deals: self.deals.saturating_sub(other.deals),
            refills: self.refills.saturating_sub(other.refills),
            shuffles: self.shuffles.saturating_sub(other.shuffles),
        }
    }
}

impl Dealer {
    pub(super) fn new(seed: u64) -> Self {
        let counts = Counts::default();
        Self { seed, counts }
    }

    /// A game's first board, or one in the place of a board without a move.
    pub(super) fn board(&mut self, rules: &Rules) -> Board {
        draw_board(
            rules,
            &mut next_deal(self.seed, Purpose::Board, &mut self.counts.deals),
        )
    }

    /// The board that `level` starts with, whatever happened before.
    pub(super) fn level_board(&mut self, rules: &Rules, level: u32) -> Board {
        match level {
            1 => self.board(rules),
            _ => draw_board(
                rules,
                &mut Deal::new(self.seed, Purpose::Level as u64, level.into()),
            ),
        }
    }

    /// Permutes the tiles of a board that has a move, so that it has one afterwards too. If chance
    /// brings none, the first group stays where it is.
    pub(super) fn shuffle(&mut self, board: &mut Board, min_group: usize) {
        let mut deal = next_deal(self.seed, Purpose::Shuffle, &mut self.counts.shuffles);
        for _ in 0..MAX_DRAWS {
            let mut shuffled = board.clone();
            permute(&mut shuffled, None, &mut deal);
            if shuffled.has_group(min_group) {
                *board = shuffled;
                return;
            }
        }
        let kept = board.groups(min_group).min_by_key(Group::cell);
        permute(board, kept.as_ref(), &mut deal);
    }

    /// As many new tiles as one refill needs.
    pub(super) fn refill(&mut self, kinds: u8) -> impl Iterator<Item = Kind> + use<> {
        let mut deal = next_deal(self.seed, Purpose::Refill, &mut self.counts.refills);
        iter::repeat_with(move || draw_kind(&mut deal, kinds))
    }
}

fn next_deal(seed: u64, purpose: Purpose, count: &mut u64) -> Deal {
    let deal = Deal::new(seed, purpose as u64, *count);
    *count = count.saturating_add(1);
    deal
}

/// A full board that has a move.
fn draw_board(rules: &Rules, deal: &mut Deal) -> Board {
    if rules.clearable() {
        return clearable::deal(rules.width(), rules.height(), rules.kinds(), deal).0;
    }
    let mut board = rules.empty_board();
    for _ in 0..MAX_DRAWS {
        for cell in board.cells() {
            board.put(cell, Some(draw_kind(deal, rules.kinds())));
        }
        if board.has_group(rules.min_group()) {
            return board;
        }
    }
    plant_group(&mut board, rules, deal);
    board
}

/// A Fisher-Yates shuffle of the tiles outside `kept`.
fn permute(board: &mut Board, kept: Option<&Group>, deal: &mut Deal) {
    let moves =
        |&cell: &Cell| board.get(cell).is_some() && kept.is_none_or(|group| !group.contains(cell));
    let cells: Vec<Cell> = board.cells().filter(moves).collect();
    for (last, &cell) in cells.iter().enumerate().skip(1).rev() {
        let other = cells[deal.below(last as u32 + 1) as usize];
        let tile = board.get(cell);
        board.put(cell, board.get(other));
        board.put(other, tile);
    }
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
