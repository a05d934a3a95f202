//! What a position keeps of each point, of the whole board, and of each move to take it back.

use super::cell::{Cell, Cells};
use super::cross::{Cross, Pattern, Patterns, Threat};

/// Room for the changes of one move: its own point, and ten on each line.
pub(super) const MOST_CHANGES: usize = 64;

/// What an empty point offers black and white.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    /// Black's cross in the low half.
    pub(super) crosses: u32,
    pub(super) patterns: [Pattern; 2],
}

impl Spot {
    #[inline(always)]
    pub(super) fn new(crosses: u32, patterns: &Patterns) -> Self {
        let pattern = |shift: u32| patterns.of(Cross((crosses >> shift) as u16));
        Self {
            crosses,
            patterns: [pattern(0), pattern(16)],
        }
    }
}

/// A point whose patterns a move has changed.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Change {
    pub(super) cell: Cell,
    pub(super) before: Spot,
    pub(super) classes_after: [u16; 2],
}

impl Change {
    /// The classes of both colours before the move, and after it.
    #[inline(always)]
    pub(super) fn classes(&self) -> [[u16; 2]; 2] {
        let [black, white] = self.before.patterns;
        [[black.class, white.class], self.classes_after]
    }
}

/// What is cheaper to copy than to take back.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Summary {
    /// For each colour, the [tally](Threat::tally) of the empty points.
    pub(super) tallies: [u64; 2],
    /// For each colour, the empty points that make a four or a five.
    pub(super) fours: [Cells; 2],
    pub(super) near_stones: Cells,
    pub(super) key: u64,
}

impl Summary {
    #[inline(always)]
    pub(super) fn replace(&mut self, cell: Cell, old: [Pattern; 2], new: [Pattern; 2]) {
        for side in 0..2 {
            let (old, new) = (old[side].threat, new[side].threat);
            self.tallies[side] = self.tallies[side]
                .wrapping_add(new.tally())
                .wrapping_sub(old.tally());
            self.fours[side].toggle_if(cell, (old >= Threat::Four) != (new >= Threat::Four));
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Played {
    pub(super) cell: Cell,
    pub(super) before: Summary,
    pub(super) changes: [Change; MOST_CHANGES],
    pub(super) change_count: usize,
}

impl Played {
    pub(super) fn changes(&self) -> &[Change] {
        &self.changes[..self.change_count]
    }
}
