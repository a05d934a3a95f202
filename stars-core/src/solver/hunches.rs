//! What a pop did to a board's value when it was last tried among the same columns.
//!
//! Most pops are poor, and stay so while play goes on elsewhere. Those need no new look.

use alloc::vec;
use alloc::vec::Vec;

use super::columns::{Columns, Lane, Pop, fold};
use super::problem::Problem;

/// A hunch is good for so many layers.
const LIFE: u16 = 12;
/// A hunch may be off by this part of what the commonest kind and the bonus could bring.
const DOUBT: i64 = 220;
/// More would not fit the processor's cache.
const MOST: usize = 1 << 15;

#[derive(Clone, Copy, Debug, Default)]
struct Hunch {
    gain: f32,
    check: u16,
    /// The first layer for which it is too old.
    stale_at: u16,
}

#[derive(Clone, Debug)]
pub(super) struct Hunches {
    /// A power of two of them.
    table: Vec<Hunch>,
    doubt: i64,
    /// Of the board last looked at. Column `x` is at `x + 1`.
    digests: [u64; 34],
}

impl Hunches {
    /// Room for a pass over about so many `boards`.
    pub(super) fn new(problem: &Problem, boards: usize) -> Self {
        let most = problem.points_ceiling.last().copied().unwrap_or(0);
        Self {
            table: vec![Hunch::default(); (4 * boards).clamp(256, MOST).next_power_of_two()],
            doubt: (problem.value_of(most) + problem.value_of(problem.bonus_ceiling[0])) / DOUBT,
            digests: [0; 34],
        }
    }

    #[inline]
    pub(super) fn look_at<L: Lane, const N: usize>(&mut self, board: &Columns<L, N>) {
        for (digest, column) in self.digests[1..].iter_mut().zip(&board.0) {
            *digest = column.digest();
        }
    }

    /// A hash of `pop` and the columns round it.
    #[inline]
    pub(super) fn key<L, const N: usize>(&self, pop: &Pop<L, N>) -> u64 {
        let digests = &self.digests;
        let own = digests[pop.first + 1] ^ digests[pop.last + 1].rotate_left(17);
        let beside = digests[pop.first].rotate_left(33) ^ digests[pop.last + 2].rotate_left(47);
        let shape = u64::from(pop.row) | (pop.size as u64) << 8;
        fold(own ^ beside ^ shape, 0x9E37_79B9_7F4A_7C15)
    }

    /// Whether the pop with that `key` is known to gain less than is `needed`.
    #[inline]
    pub(super) fn falls_short(&self, key: u64, depth: usize, needed: i64) -> bool {
        let hunch = self.table[key as usize & (self.table.len() - 1)];
        let holds = (hunch.check == (key >> 48) as u16) & (depth < hunch.stale_at.into());
        holds & (hunch.gain as i64 + self.doubt < needed)
    }

    #[inline]
    pub(super) fn note(&mut self, key: u64, depth: usize, gain: i64) {
        let place = key as usize & (self.table.len() - 1);
        self.table[place] = Hunch {
            gain: gain as f32,
            check: (key >> 48) as u16,
            stale_at: depth as u16 + LIFE,
        };
    }
}
