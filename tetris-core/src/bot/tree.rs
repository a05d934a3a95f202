//! The best moves of every position that a search has looked at. It outlives a turn.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use arrayvec::ArrayVec;

use super::judge::Judge;
use super::position::{Draw, Position};
use crate::rules::Move;

/// How many of the moves of a position are kept.
const BRANCHES: usize = 12;

/// A move, as the judge sees it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    pub(super) target: Move,
    /// What it earns, and the outlook after it.
    pub(super) value: i32,
}

/// The best of `moves` from `position`, in order. Of equals, the first leads.
#[inline]
pub(super) fn best_branches<const N: usize>(
    judge: &Judge,
    (position, draw): (&Position, Draw),
    moves: impl Iterator<Item = Move>,
) -> ArrayVec<Branch, N> {
    let mut best = ArrayVec::<Branch, N>::new();
    moves.for_each(|target| {
        let value = weigh(judge, position, draw, target);
        if best.get(N - 1).is_none_or(|weakest| value > weakest.value) {
            best.truncate(N - 1);
            let place = best.iter().filter(|old| old.value >= value).count();
            best.insert(place, Branch { target, value });
        }
    });
    best
}

/// Never inlined, so that the judge is compiled once.
#[inline(never)]
fn weigh(judge: &Judge, position: &Position, draw: Draw, target: Move) -> i32 {
    let mut after = position.clone();
    let earned = judge.play(&mut after, draw.piece, target);
    earned + judge.outlook(&after, draw.bag)
}

/// The branches of positions, by their [`key`](Position::key).
#[derive(Clone, Debug, Default)]
struct Growth {
    branches: Vec<Branch>,
    spans: BTreeMap<u64, Range<usize>>,
}

/// What this turn's search has worked out, and what the last turn's had.
#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    new: Growth,
    old: Growth,
}

impl Tree {
    /// Starts a turn. What it does not come back to is dropped at the next, unless it is cut
    /// so short that it had no chance to.
    pub(super) fn age(&mut self) {
        if self.new.branches.len() > self.old.branches.len() / 8 {
            self.old = mem::take(&mut self.new);
        }
    }

    pub(super) fn branch(&self, index: usize) -> Branch {
        self.new.branches[index]
    }

    /// Adds the branches of a position that has only these `moves`, and returns their indices.
    pub(super) fn grow_among(
        &mut self,
        judge: &Judge,
        turn: (&Position, Draw),
        moves: impl Iterator<Item = Move>,
    ) -> Range<usize> {
        let start = self.new.branches.len();
        (self.new.branches).extend(best_branches::<BRANCHES>(judge, turn, moves));
        start..self.new.branches.len()
    }

    /// The indices of the branches of the position with this `key`, and whether they were known.
    pub(super) fn grow(
        &mut self,
        judge: &Judge,
        (position, draw): (&Position, Draw),
        key: u64,
    ) -> (Range<usize>, bool) {
        if let Some(span) = self.new.spans.get(&key) {
            return (span.clone(), true);
        }
        let start = self.new.branches.len();
        let known = self.old.spans.get(&key).cloned();
        if let Some(span) = known.clone() {
            (self.new.branches).extend_from_slice(&self.old.branches[span]);
        } else {
            let stack = position.columns.to_stack(judge.rules.total_rows());
            let drawn = judge.rules.moves_on(&stack, draw.piece);
            match position.spare.filter(|&spare| spare != draw.piece) {
                Some(spare) => {
                    let spare = judge.rules.moves_on(&stack, spare);
                    self.grow_among(judge, (position, draw), drawn.iter().chain(spare.iter()))
                }
                None => self.grow_among(judge, (position, draw), drawn.iter()),
            };
        }
        let span = start..self.new.branches.len();
        self.new.spans.insert(key, span.clone());
        (span, known.is_some())
    }
}
