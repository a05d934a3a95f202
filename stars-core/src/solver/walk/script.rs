//! A whole game as the tiles that each pop takes, and what it becomes when one pop is moved.
//!
//! After the moved pop, every other one takes whichever of its old tiles it can, with all that has
//! come to touch them. Most are too far away to notice, and need no look.

use alloc::vec::Vec;

use super::origin::{Group, Origin};
use super::tiles::Tiles;
use crate::board::{Board, Cell};
use crate::solver::columns::Lane;
use crate::solver::problem::Problem;

/// A pop, or the end of the game.
#[derive(Clone, Copy, Debug)]
struct Turn<L, const N: usize> {
    before: Tiles<L, N>,
    /// See [`Origin::support`].
    support: Tiles<L, N>,
    size: usize,
}

/// A change to one turn of a script.
#[derive(Clone, Copy, Debug)]
pub(super) enum Change<L, const N: usize> {
    /// Pop this group first.
    Hasten(Group<L, N>),
    /// Leave its tiles until just before that later turn.
    Delay(usize),
    /// Leave its tiles, which makes room under a limit of pops.
    Omit,
}

/// How a changed game differs from its script.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft<L, const N: usize> {
    /// The first turn that differs, and the first that is as before again or is the end.
    span: (usize, usize),
    /// New pops, by the turn that they precede.
    added: Vec<(usize, Group<L, N>)>,
    dropped: Vec<usize>,
    /// The value that the pops gain.
    pub(super) gain: i64,
    /// The tiles left at the end.
    pub(super) left: usize,
    /// The turns that had to be looked at.
    pub(super) looks: u64,
}

impl<L: Lane, const N: usize> Draft<L, N> {
    #[inline(always)]
    fn add(&mut self, problem: &Problem, at: usize, group: Group<L, N>) {
        self.gain += problem.value_of(problem.points[group.size]);
        self.left = self.left.wrapping_sub(group.size);
        self.added.push((at, group));
    }

    #[inline(always)]
    fn drop(&mut self, problem: &Problem, at: usize, size: usize) {
        self.gain -= problem.value_of(problem.points[size]);
        self.left = self.left.wrapping_add(size);
        self.dropped.push(at);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Script<L, const N: usize> {
    origin: Origin<L, N>,
    /// The last is the end.
    turns: Vec<Turn<L, N>>,
    /// Room to rewrite some turns in.
    spare: Vec<Turn<L, N>>,
    /// Of all pops.
    pub(super) value: i64,
    /// The tiles left at the end.
    pub(super) left: usize,
}

impl<L: Lane, const N: usize> Script<L, N> {
    /// The game of a legal `line`.
    pub(super) fn of(problem: &Problem, board: &Board, line: &[Cell]) -> Self {
        let origin = Origin::of(board, problem.collapse);
        let (mut tiles, mut turns) = (origin.tiles, Vec::with_capacity(line.len() + 1));
        let (mut value, mut left) = (0, board.tile_count());
        for &cell in line {
            let group = origin.group(&tiles, origin.tile_in(&tiles, cell));
            turns.push(Self::turn(&origin, &mut tiles, &group));
            value += problem.value_of(problem.points[group.size]);
            left -= group.size;
        }
        turns.push(Turn {
            before: tiles,
            support: Tiles::NONE,
            size: 0,
        });
        Self {
            origin,
            turns,
            spare: Vec::new(),
            value,
            left,
        }
    }

    /// Pops `group` from the `tiles`.
    #[inline]
    fn turn(origin: &Origin<L, N>, tiles: &mut Tiles<L, N>, group: &Group<L, N>) -> Turn<L, N> {
        let before = *tiles;
        *tiles = before ^ group.tiles;
        Turn {
            before,
            support: origin.support(&before, &group.tiles),
            size: group.size,
        }
    }

    /// The number of pops, and so the turn that is the end.
    #[inline]
    pub(super) fn pops(&self) -> usize {
        self.turns.len() - 1
    }

    /// The tiles that a turn takes, or that the end leaves.
    #[inline(always)]
    pub(super) fn tiles_of(&self, at: usize) -> Tiles<L, N> {
        let after = self.turns.get(at + 1);
        self.turns[at].before ^ after.map_or(Tiles::NONE, |after| after.before)
    }

    /// The group of a `tile` as a turn begins.
    #[inline]
    pub(super) fn group_before(&self, at: usize, tile: (usize, u32)) -> Group<L, N> {
        self.origin.group(&self.turns[at].before, tile)
    }

    /// Whether the game is over after the last pop. Under a limit it may not be.
    pub(super) fn is_whole(&self, problem: &Problem) -> bool {
        let end = self.tiles_of(self.pops());
        let mut tiles = end;
        if problem.pop_limit != Some(self.pops()) {
            self.take(problem, &mut tiles, end, 0, &mut Draft::default());
        }
        tiles == end
    }

    pub(super) fn points(&self, problem: &Problem) -> u64 {
        let pops = self.turns[..self.pops()].iter();
        pops.fold(0, |sum, pop| sum.saturating_add(problem.points[pop.size]))
    }

    pub(super) fn line(&self) -> Vec<Cell> {
        let cell = |at: usize| {
            let tile = self.tiles_of(at).first()?;
            Some(self.origin.cell_of(&self.turns[at].before, tile))
        };
        (0..self.pops()).filter_map(cell).collect()
    }

    /// Works out a `change` to the turn `first`. Gives up, with `false`, once the pops have gained
    /// less than the `least`, or if there are none or too many.
    #[inline]
    pub(super) fn draft(
        &self,
        problem: &Problem,
        (first, change): (usize, Change<L, N>),
        least: i64,
        draft: &mut Draft<L, N>,
    ) -> bool {
        draft.added.clear();
        draft.dropped.clear();
        (draft.gain, draft.left, draft.looks) = (0, self.left, 0);
        // The tiles that only one of the two games still has.
        let (mut odd, mut at, mut due) = match change {
            Change::Hasten(group) => {
                draft.add(problem, first, group);
                (group.tiles, first, None)
            }
            Change::Delay(due) => (self.tiles_of(first), first + 1, Some(due)),
            Change::Omit => (self.tiles_of(first), first + 1, None),
        };
        if at > first {
            draft.drop(problem, first, self.turns[first].size);
        }
        while !odd.is_empty() {
            let ahead = self.turns[at..due.unwrap_or(self.pops())].iter();
            at += ahead.take_while(|it| (odd & it.support).is_empty()).count();
            let mut tiles = self.turns[at].before ^ odd;
            draft.looks += 1;
            if due == Some(at) {
                self.take(problem, &mut tiles, self.tiles_of(first), at, draft);
                due = None;
            } else if at < self.pops() {
                draft.drop(problem, at, self.turns[at].size);
                self.take(problem, &mut tiles, self.tiles_of(at), at, draft);
                at += 1;
            } else {
                // Under a limit, pops at random would use up the room for good ones.
                let most = self.pops_of(draft) + draft.left / problem.min_group;
                if problem.pop_limit.is_none_or(|limit| most <= limit) {
                    self.play_out(problem, tiles, draft);
                }
                break;
            }
            if due.is_none() && draft.gain < least {
                return false;
            }
            odd = tiles ^ self.turns[at].before;
        }
        draft.span = (first, at);
        (1..=problem.pop_limit.unwrap_or(usize::MAX)).contains(&self.pops_of(draft))
    }

    #[inline]
    fn pops_of(&self, draft: &Draft<L, N>) -> usize {
        self.pops() + draft.added.len() - draft.dropped.len()
    }

    /// Pops from the `tiles` each group with one that is `wanted`.
    #[inline(never)]
    fn take(
        &self,
        problem: &Problem,
        tiles: &mut Tiles<L, N>,
        wanted: Tiles<L, N>,
        at: usize,
        draft: &mut Draft<L, N>,
    ) {
        let mut wanted = wanted & *tiles;
        while let Some(tile) = wanted.first() {
            let group = self.origin.group(tiles, tile);
            wanted = wanted.without(group.tiles);
            if group.size >= problem.min_group {
                *tiles = *tiles ^ group.tiles;
                draft.add(problem, at, group);
            }
        }
    }

    /// Pops whatever can be popped.
    fn play_out(&self, problem: &Problem, mut tiles: Tiles<L, N>, draft: &mut Draft<L, N>) {
        loop {
            let before = tiles;
            self.take(problem, &mut tiles, before, self.pops(), draft);
            draft.looks += draft.left as u64 / 8;
            if tiles == before {
                return;
            }
        }
    }

    /// Becomes the game of a finished `draft`.
    pub(super) fn accept(&mut self, draft: &Draft<L, N>) {
        let (first, end) = draft.span;
        let mut tiles = self.turns[first].before;
        let mut added = draft.added.iter().peekable();
        let mut dropped = draft.dropped.iter().peekable();
        self.spare.clear();
        for at in first..end + 1 {
            while let Some((_, group)) = added.next_if(|added| added.0 == at) {
                self.spare.push(Self::turn(&self.origin, &mut tiles, group));
            }
            if at < end && dropped.next_if_eq(&&at).is_none() {
                self.spare.push(Turn {
                    before: tiles,
                    ..self.turns[at]
                });
                tiles = tiles ^ self.tiles_of(at);
            }
        }
        self.turns[end].before = tiles;
        if self.spare.len() == end - first {
            self.turns[first..end].copy_from_slice(&self.spare);
        } else {
            self.turns.splice(first..end, self.spare.iter().copied());
        }
        (self.value, self.left) = (self.value + draft.gain, draft.left);
    }
}
