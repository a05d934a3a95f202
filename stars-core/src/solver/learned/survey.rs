//! A board's columns as the network sums them, kept so that a pop costs only the columns near it.
//!
//! The boards of a beam share most of their columns, so each column's part is remembered by what
//! it depends on: the column and the two beside it.

use alloc::vec;
use alloc::vec::Vec;

use super::network::{NO_COLUMNS, Network, Summary};
use crate::solver::columns::{Column, Columns, Pop};

/// The widest board, with two empty columns on either side.
const PADDED: usize = 20;

/// A column and its digest.
type Known = (Column<u16>, u64);

#[derive(Clone, Debug)]
struct Memory {
    /// A power of two of them.
    keys: Vec<u64>,
    summaries: Vec<Summary>,
    is_mirrored: bool,
    misses: u64,
}

impl Memory {
    /// Adds the part of the middle one of three columns.
    #[inline(always)]
    fn add(&mut self, network: &Network, near: &[Known], sum: &mut Summary) {
        if near[1].0 == Column::EMPTY {
            return;
        }
        let key = near[0].1.rotate_left(21) ^ near[1].1 ^ near[2].1.rotate_left(43);
        let place = key as usize & (self.keys.len() - 1);
        if self.keys[place] != key {
            self.keys[place] = key;
            let side = 2 * usize::from(self.is_mirrored);
            self.summaries[place] = network.summary([near[side].0, near[1].0, near[2 - side].0]);
            self.misses += 1;
        }
        let summary = &self.summaries[place];
        for at in 0..sum.len() {
            sum[at] += summary[at];
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Survey {
    memory: Memory,
    /// Column `x` is at `x + 2`.
    columns: [Known; PADDED],
    /// The sum of all before each place of `columns`.
    before: [Summary; PADDED],
    /// The columns round a pop, as it leaves them.
    window: [Known; PADDED],
    width: usize,
}

impl Survey {
    const EMPTY: Known = (Column::EMPTY, 0);

    /// A survey that remembers at least so many `columns`.
    pub(super) fn new(columns: usize, is_mirrored: bool) -> Self {
        let places = columns.next_power_of_two();
        Self {
            memory: Memory {
                keys: vec![0; places],
                summaries: vec![NO_COLUMNS; places],
                is_mirrored,
                misses: 0,
            },
            columns: [Self::EMPTY; PADDED],
            before: [NO_COLUMNS; PADDED],
            window: [Self::EMPTY; PADDED],
            width: 0,
        }
    }

    /// How many columns had to be worked out since the last call.
    pub(super) fn take_misses(&mut self) -> u64 {
        core::mem::take(&mut self.memory.misses)
    }

    /// Turns to `board`.
    pub(super) fn look_at(&mut self, network: &Network, board: &Columns<u16, 16>) {
        self.width = board.width();
        for (known, &column) in self.columns[2..].iter_mut().zip(&board.0[..self.width]) {
            *known = (column, column.digest());
        }
        self.columns[self.width + 2..self.width + 4].fill(Self::EMPTY);
        let mut sum = NO_COLUMNS;
        for at in 2..self.width + 3 {
            self.memory
                .add(network, &self.columns[at - 1..at + 2], &mut sum);
            self.before[at + 1] = sum;
        }
    }

    /// The sum after `pop` on the board last looked at.
    #[inline]
    pub(super) fn after(&mut self, network: &Network, pop: &Pop<u16, 16>) -> Summary {
        self.window[..2].copy_from_slice(&self.columns[pop.first..pop.first + 2]);
        let mut end = 2;
        for x in pop.first..pop.last + 1 {
            let column = self.columns[x + 2].0.without(pop.cells[x]);
            self.window[end] = (column, column.digest());
            end += usize::from(column != Column::EMPTY);
        }
        self.window[end..end + 2].copy_from_slice(&self.columns[pop.last + 3..pop.last + 5]);

        let (left, through) = (&self.before[pop.first + 1], &self.before[pop.last + 4]);
        let mut sum = self.before[self.width + 3];
        for at in 0..sum.len() {
            sum[at] += left[at] - through[at];
        }
        for near in self.window[..end + 2].windows(3) {
            self.memory.add(network, near, &mut sum);
        }
        sum
    }
}
