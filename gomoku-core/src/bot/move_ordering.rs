//! The moves left to try at every node of a path, best first.

use alloc::vec::Vec;

use super::cell::Cell;
use super::position::Position;

const CELL_BITS: u32 = Cell::COUNT.ilog2();

/// The deepest node's moves come last. Each is its rank above the index of its cell, so that the
/// best is simply the greatest. A node's mark holds the last one that was taken.
#[derive(Clone, Debug, Default)]
pub(super) struct MoveStack(Vec<i32>);

impl MoveStack {
    /// Starts the moves of a new node, and returns their mark.
    pub(super) fn open(&mut self) -> usize {
        self.0.push(i32::MAX);
        self.0.len() - 1
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cell: Cell, rank: i32) {
        self.0.push(rank << CELL_BITS | cell.index() as i32);
    }

    /// The best legal move of the last node that has not been taken, and its rank. Most nodes need
    /// only a few, so this beats sorting.
    pub(super) fn take_best(&mut self, mark: usize, position: &Position) -> Option<(Cell, i32)> {
        let (taken, moves) = self.0[mark..].split_first_mut()?;
        loop {
            let untaken = moves
                .iter()
                .map(|&entry| if entry < *taken { entry } else { i32::MIN });
            *taken = Some(untaken.fold(i32::MIN, i32::max)).filter(|&best| best > i32::MIN)?;
            let cell = Cell::from_index(*taken as usize);
            if position.is_legal(cell, position.to_move()) {
                return Some((cell, *taken >> CELL_BITS));
            }
        }
    }

    pub(super) fn truncate(&mut self, mark: usize) {
        self.0.truncate(mark);
    }
}
