//! What the threats on the board leave the side to move.

use alloc::vec::Vec;

use super::cell::{Cell, Cells};
use super::evaluation::Threat;
use super::position::Position;
use super::transposition::PROVEN;
use crate::board::Color;

impl Position {
    /// The legal points where `color` makes `threat`, which is a four or more.
    pub(super) fn points_of(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        let makes = move |&cell: &Cell| {
            self.evaluation(cell, color).threat == threat && self.is_legal(cell, color)
        };
        self.fours(color).iter().filter(makes)
    }

    #[inline]
    pub(super) fn point_of(&self, color: Color, threat: Threat) -> Option<Cell> {
        let any = self.has(color, threat);
        any.then(|| self.points_of(color, threat).next())?
    }

    /// The points that stop every such `threat` of the opponent, or `None` if there is none to stop.
    pub(super) fn defences(&self, threat: Threat) -> Option<Cells> {
        let opponent = self.to_move().opponent();
        if !self.has(opponent, threat) {
            return None;
        }
        let each = self.points_of(opponent, threat);
        each.map(|cell| self.spoilers(cell, threat))
            .reduce(|all, these| all.and(&these))
    }

    /// The opponent's most pressing threat, and the moves that do not lose to it at once. Some of
    /// them may be forbidden.
    pub(super) fn forced(&self) -> Option<(Threat, Cells)> {
        if let Some(blocks) = self.defences(Threat::Five) {
            return Some((Threat::Five, blocks));
        }
        let defences = self.defences(Threat::Unstoppable)?;
        Some((Threat::Unstoppable, defences.or(self.fours(self.to_move()))))
    }

    /// The number of moves to a win that the counts of threats prove for the side to move.
    pub(super) fn quick_win(&self) -> Option<i32> {
        let (mover, opponent) = (self.to_move(), self.to_move().opponent());
        if self.has(mover, Threat::Five) {
            return Some(1);
        }
        if self.has(opponent, Threat::Five) {
            return None;
        }
        if self.point_of(mover, Threat::Unstoppable).is_some() {
            return Some(3);
        }
        let double_three = self.has(mover, Threat::DoubleThree)
            && !self.own_rules(mover).has_fouls()
            && self.fours(opponent).is_empty();
        double_three.then_some(5)
    }

    /// The score for the side to move, without search. Whoever has just moved always looks better,
    /// so this takes the mean of the position and the one before.
    pub(super) fn estimate(&self) -> i32 {
        let (mover, opponent) = (self.to_move(), self.to_move().opponent());
        let sum = |color| self.value(color) + self.value_before(color);
        ((sum(mover) - sum(opponent)) / 2).clamp(-PROVEN / 2, PROVEN / 2)
    }

    /// How much a move promises before any search.
    pub(super) fn promise(&self, cell: Cell) -> i32 {
        let own = self.evaluation(cell, self.to_move()).value;
        let theirs = self.evaluation(cell, self.to_move().opponent()).value;
        3 * i32::from(own) + 2 * i32::from(theirs)
    }
}

/// The moves left to try at every node of a path, the deepest node's last.
#[derive(Clone, Debug, Default)]
pub(super) struct MoveStack(Vec<(i32, Cell)>);

impl MoveStack {
    /// Where the moves of a new node start.
    pub(super) fn mark(&self) -> usize {
        self.0.len()
    }

    pub(super) fn push(&mut self, cell: Cell, rank: i32) {
        self.0.push((rank, cell));
    }

    /// Removes the legal move of the highest rank from `mark` on. Most nodes need only a few, so
    /// this beats sorting.
    pub(super) fn take_best(&mut self, mark: usize, position: &Position) -> Option<Cell> {
        loop {
            let ranks = self.0[mark..].iter().map(|&(rank, _)| rank);
            let (best, _) = ranks.enumerate().max_by_key(|&(_, rank)| rank)?;
            let (_, cell) = self.0.swap_remove(mark + best);
            if position.is_legal(cell, position.to_move()) {
                return Some(cell);
            }
        }
    }

    pub(super) fn truncate(&mut self, mark: usize) {
        self.0.truncate(mark);
    }
}
