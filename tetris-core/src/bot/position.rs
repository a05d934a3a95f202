//! The start of a turn, real or imagined.

use super::columns::Columns;
use crate::board::Piece;
use crate::game::{Action, Game};
use crate::rules::{Bag, Goal, Move, Moves, Randomizer, Rules, Streak};

/// What to do with one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub(super) holds: bool,
    pub(super) target: Move,
}

impl Choice {
    pub(super) fn each_of(moves: Moves, holds: bool) -> impl Iterator<Item = Self> {
        moves.into_iter().map(move |target| Self { holds, target })
    }

    pub(super) fn actions(self) -> impl Iterator<Item = Action> {
        let hold = self.holds.then_some(Action::Hold);
        hold.into_iter().chain([Action::Place(self.target)])
    }
}

/// A piece of the queue. A turn plays either it or the spare piece.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draw {
    pub(super) piece: Piece,
    /// The pieces that can follow it, as far as counting the bag tells.
    pub(super) bag: Bag,
}

impl Draw {
    /// `piece` as it comes out of `bag`.
    pub(super) fn out_of(bag: Bag, piece: Piece, rules: &Rules) -> Self {
        let left = Bag::new(bag.pieces().filter(|&other| other != piece));
        let is_counted = *rules.randomizer() == Randomizer::Bag && left != Bag::default();
        let bag = if is_counted {
            left
        } else {
            Bag::full(rules.pieces())
        };
        Self { piece, bag }
    }

    /// The bag that it came out of.
    pub(super) fn bag_before(self, rules: &Rules) -> Bag {
        let is_last =
            self.bag == Bag::full(rules.pieces()) && *rules.randomizer() == Randomizer::Bag;
        Bag::new(self.bag.pieces().filter(|_| !is_last).chain([self.piece]))
    }
}

/// All that a turn passes on to the next.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) columns: Columns,
    /// The piece in hold. While the slot is empty the falling piece counts as held, for the choice
    /// is the same: this piece or the next.
    pub(super) spare: Option<Piece>,
    pub(super) streak: Streak,
    /// The rows that hold garbage, under rules that care.
    pub(super) garbage: u64,
    /// The lines of garbage that have yet to rise.
    pub(super) waiting: u8,
    /// The rows that have risen under `columns`. Their holes are not known, so they are not in it.
    pub(super) risen: u8,
    /// The rows of garbage between here and the goal.
    pub(super) to_dig: u32,
}

impl Position {
    pub(super) fn of(game: &Game, spare: Option<Piece>) -> Self {
        let rules = game.rules();
        let cares = rules.counts_garbage_rows() || rules.attack().garbage_bonus() > 0;
        let garbage = game.board().garbage_rows().iter().filter(|_| cares);
        Self {
            columns: Columns::of(game.board()),
            spare,
            streak: game.streak(),
            garbage: garbage.fold(0, |rows, y| rows | 1 << y),
            waiting: game.incoming_lines().try_into().unwrap_or(u8::MAX),
            risen: 0,
            to_dig: match rules.goal() {
                Goal::GarbageRows(rows) => rows.saturating_sub(game.garbage_rows_cleared()),
                _ => u32::MAX,
            },
        }
    }

    /// A hash of it and of the piece that comes.
    pub(super) fn key(&self, draw: Draw) -> u64 {
        let spare = self.spare.map_or(u8::MAX, |piece| piece as u8);
        let small = u32::from_le_bytes([spare, draw.piece as u8, self.waiting, self.risen]);
        let streak = u32::from(self.streak.combo()) << 16 | u32::from(self.streak.chain());
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let rest = [
            pair(small, streak),
            pair(self.to_dig, draw.bag.bits()),
            self.garbage,
        ];
        let words = self.columns.columns().iter().chain(&rest);
        words.fold(1, |key: u64, word| {
            let product = (key ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            product ^ product >> 29
        })
    }
}
