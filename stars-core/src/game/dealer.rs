//! New boards and new tiles. The order of the draws is fixed for good.

use alloc::vec::Vec;

use game_support::Deal;

use super::clearable;
use crate::board::{Board, Cell, Kind, Obstacle, Piece};
use crate::rules::{Parts, Pops, Rules};

/// How many boards without a move are drawn before a group is planted in the last.
pub(super) const MAX_DRAWS: u32 = 16;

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

    pub(super) fn shuffle(&mut self) -> Deal {
        next_deal(self.seed, Purpose::Shuffle, &mut self.counts.shuffles)
    }

    /// For all the pieces that enter in one move.
    pub(super) fn refill(&mut self) -> Deal {
        next_deal(self.seed, Purpose::Refill, &mut self.counts.refills)
    }
}

/// The source of the pieces that enter in one move.
pub(super) struct Refill<'a> {
    pub(super) deal: Deal,
    /// How many of each supply have entered in this level. Those beyond its end have none.
    pub(super) entered: &'a mut Vec<u32>,
}

impl Refill<'_> {
    #[inline]
    pub(super) fn next(&mut self, parts: &Parts) -> Piece {
        let supplies = parts.supplies.iter().enumerate().map(|(number, supply)| {
            let entered = self.entered.get(number).copied().unwrap_or(0);
            supply.weight * u32::from(entered < supply.stock)
        });
        let entry = draw_entry(
            &mut self.deal,
            parts.weights.iter().copied().chain(supplies),
        );
        let Some(number) = entry.checked_sub(parts.weights.len()) else {
            return Piece::Tile(Kind(entry as u8));
        };
        self.entered.resize(self.entered.len().max(number + 1), 0);
        self.entered[number] += 1;
        let own = parts.supplies[number].obstacle;
        Piece::Obstacle(Obstacle {
            sign: own.sign() as u8,
            hp: own.hp(),
            kind: (own.pop() == Pops::Own).then(|| draw_kind(&mut self.deal, parts)),
        })
    }
}

fn next_deal(seed: u64, purpose: Purpose, count: &mut u64) -> Deal {
    let deal = Deal::new(seed, purpose as u64, *count);
    *count = count.saturating_add(1);
    deal
}

/// The rules' layout as it stands, or else a full board that has a move.
fn draw_board(rules: &Rules, deal: &mut Deal) -> Board {
    if let Some(start) = &rules.0.parts.start {
        let mut board = start.board.clone();
        for &cell in &start.random {
            board.put_piece(cell, Some(Piece::Tile(draw_kind(deal, &rules.0.parts))));
        }
        return board;
    }
    if rules.clearable() {
        return clearable::deal(rules.width(), rules.height(), rules.kinds(), deal).0;
    }
    let mut board = rules.empty_board();
    for _ in 0..MAX_DRAWS {
        for cell in board.cells() {
            board.put(cell, Some(draw_kind(deal, &rules.0.parts)));
        }
        if board.has_group(rules.min_group()) {
            return board;
        }
    }
    plant_group(&mut board, rules, deal);
    board
}

/// The number of the first entry whose running sum exceeds a draw below the sum of all.
#[inline]
fn draw_entry(deal: &mut Deal, weights: impl Iterator<Item = u32> + Clone) -> usize {
    let draw = deal.below(weights.clone().sum());
    // Counted without a branch, which chance would mispredict.
    let step = |(sum, passed), weight| (sum + weight, passed + usize::from(sum + weight <= draw));
    weights.fold((0, 0), step).1
}

#[inline]
fn draw_kind(deal: &mut Deal, parts: &Parts) -> Kind {
    if parts.is_plain {
        return Kind(deal.below(parts.weights.len() as u32) as u8);
    }
    Kind(draw_entry(deal, parts.weights.iter().copied()) as u8)
}

/// Paints a stretch of the path that winds up one column and down the next. Any stretch is
/// joined, whatever the board's shape.
fn plant_group(board: &mut Board, rules: &Rules, deal: &mut Deal) {
    let kind = draw_kind(deal, &rules.0.parts);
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
