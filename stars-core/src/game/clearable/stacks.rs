//! A board that grows by groups and can take them back.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use crate::board::{Board, Cell, Kind};
use game_support::Deal;

/// A kind takes no group while it is more than this many tiles ahead of the rarest.
const MAX_LEAD: u16 = 6;

/// A group to push in under the tiles of row `y` and above.
#[derive(Clone, Copy)]
pub(super) struct Insertion {
    pub(super) x: u8,
    pub(super) y: u8,
    /// Its tiles in column `x` and the next two.
    pub(super) runs: [u8; 3],
}

impl Insertion {
    fn columns(self) -> impl Iterator<Item = (usize, usize)> {
        let runs = self.runs.into_iter().take_while(|&run| run > 0);
        (usize::from(self.x)..).zip(runs.map(usize::from))
    }
}

/// Each column is kept where it stands on the full board. In play the empty ones are closed, so a
/// column's neighbour is the nearest one with tiles.
#[derive(Clone)]
pub(super) struct Stacks {
    columns: Vec<Vec<Kind>>,
    height: u8,
    /// The tiles of each kind.
    counts: Vec<u16>,
    /// Each insertion, with the cell that pops it.
    history: Vec<(Insertion, Cell)>,
}

impl Stacks {
    pub(super) fn new(width: u8, height: u8, kinds: u8) -> Self {
        Self {
            columns: vec![Vec::new(); width.into()],
            height,
            counts: vec![0; kinds.into()],
            history: Vec::new(),
        }
    }

    pub(super) fn width(&self) -> u8 {
        self.columns.len() as u8
    }

    pub(super) fn height(&self) -> u8 {
        self.height
    }

    pub(super) fn tiles_in(&self, x: u8) -> u8 {
        self.columns[usize::from(x)].len() as u8
    }

    pub(super) fn first_with_room(&self) -> Option<u8> {
        (0..self.width()).find(|&x| self.tiles_in(x) < self.height)
    }

    /// Whether the group rests on something and lifts no tile to row `ceiling`.
    pub(super) fn has_room(&self, insertion: Insertion, ceiling: u8) -> bool {
        insertion.columns().all(|(x, run)| {
            let tiles = self.columns.get(x).map(Vec::len);
            tiles.is_some_and(|tiles| tiles >= insertion.y.into() && tiles + run <= ceiling.into())
        })
    }

    /// A bit for each kind that would touch the group.
    pub(super) fn kinds_around(&self, insertion: Insertion) -> u16 {
        let y = usize::from(insertion.y);
        let (first, span) = (usize::from(insertion.x), insertion.columns().count());
        // The tile at a row once the group is in, unless it is one of the group.
        let bit = |x: usize, row: usize| {
            let run = insertion.runs.get(x.wrapping_sub(first)).copied();
            let before = match row.checked_sub(y) {
                Some(above) => y + above.checked_sub(run.unwrap_or(0).into())?,
                None => row,
            };
            Some(1 << self.columns[x].get(before)?.index())
        };
        let in_use = |x: &usize| (first..first + span).contains(x) || !self.columns[*x].is_empty();
        let mut kinds = 0;
        for (x, run) in insertion.columns() {
            let beside = [
                (0..x).rfind(in_use),
                (x + 1..self.columns.len()).find(in_use),
            ];
            let sides = beside.into_iter().flatten();
            let sides = sides.flat_map(|side| (y..y + run).map(move |row| (side, row)));
            let ends = [y.checked_sub(1), Some(y + run)].into_iter().flatten();
            for (x, row) in sides.chain(ends.map(|row| (x, row))) {
                kinds |= bit(x, row).unwrap_or(0);
            }
        }
        kinds
    }

    /// The kind with the fewest tiles, outside `barred` if there is one. Chance breaks ties.
    pub(super) fn rarest_kind(&self, barred: u16, chance: &mut Deal) -> Kind {
        let kinds = self.counts.len() as u32;
        let start = chance.below(kinds);
        let candidates = (start..start + kinds).map(|index| (index % kinds) as u8);
        let rank = |&index: &u8| ((barred >> index) & 1, self.counts[usize::from(index)]);
        Kind(candidates.min_by_key(rank).unwrap_or(0))
    }

    /// Adds a group that has room, unless no kind suits it or it leaves a gap of one cell.
    pub(super) fn insert(&mut self, insertion: Insertion, chance: &mut Deal) -> bool {
        let barred = self.kinds_around(insertion);
        let kind = self.rarest_kind(barred, chance);
        let count = self.counts[usize::from(kind.index())];
        let leads = self.counts.iter().any(|&other| count > other + MAX_LEAD);
        if leads || (barred >> kind.index()) & 1 == 1 {
            return false;
        }
        self.push(insertion, kind);
        let can_be_filled = !self.has_lone_gap();
        if !can_be_filled {
            self.take_back();
        }
        can_be_filled
    }

    fn has_lone_gap(&self) -> bool {
        let height = usize::from(self.height);
        let mut regions = self.columns.split(|column| column.len() == height);
        regions.any(|region| matches!(region, [column] if column.len() + 1 == height))
    }

    pub(super) fn push(&mut self, insertion: Insertion, kind: Kind) {
        let y = usize::from(insertion.y);
        for (x, run) in insertion.columns() {
            self.columns[x].splice(y..y, iter::repeat_n(kind, run));
            self.counts[usize::from(kind.index())] += run as u16;
        }
        let x_in_play = (0..insertion.x).filter(|&x| self.tiles_in(x) > 0).count();
        let cell = Cell::new(x_in_play as u8, insertion.y);
        self.history.push((insertion, cell));
    }

    /// Removes the latest group, if there is one.
    pub(super) fn take_back(&mut self) {
        let Some((insertion, _)) = self.history.pop() else {
            return;
        };
        let y = usize::from(insertion.y);
        for (x, run) in insertion.columns() {
            for kind in self.columns[x].drain(y..y + run) {
                self.counts[usize::from(kind.index())] -= 1;
            }
        }
    }

    pub(super) fn into_board_and_solution(self) -> (Board, Vec<Cell>) {
        let mut board = Board::empty(self.width(), self.height);
        for (column, x) in self.columns.iter().zip(0..) {
            for (&kind, y) in column.iter().zip(0..) {
                board.put(Cell::new(x, y), Some(kind));
            }
        }
        let solution = self.history.iter().rev().map(|&(_, cell)| cell);
        (board, solution.collect())
    }
}
