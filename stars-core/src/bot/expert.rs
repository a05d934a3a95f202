//! Monte Carlo rollouts with successive halving: every candidate is played out against the same
//! imagined refills, and after each round the worse half is dropped.

use alloc::vec::Vec;
use core::cmp::Reverse;

use game_support::Deal;

use super::prospect::prospect;
use crate::board::Cell;
use crate::game::{Action, Appraisal, Game};

const CANDIDATES: usize = 16;
/// The rollouts of a round, shared among the candidates that are left.
const ROUND_ROLLOUTS: usize = 48;
/// The taps of a rollout, with the candidate.
const DEPTH: u32 = 3;
/// A step makes about this many taps, times the cells of the board.
const STEP_WORK: usize = 2048;

#[derive(Clone, Debug)]
pub(super) struct Search {
    /// Without the real seed.
    game: Game,
    whims: Deal,
    /// Each with its worth and the sum of its rollouts, the best as of the last round first.
    candidates: Vec<((Cell, i32), i64)>,
    /// Of the refills that the candidates now face.
    seed: u64,
    /// The rollouts of this round so far.
    played: usize,
}

impl Search {
    pub(super) fn new(game: &Game, whims: Deal) -> Self {
        let mut taps = Vec::new();
        Appraisal::of(game).for_each_tap(|cell, worth| taps.push((Reverse(worth), cell)));
        taps.sort_unstable();
        taps.truncate(CANDIDATES);
        // Where a group is tapped matters if it leaves a booster: its far end is a second choice.
        let far_ends = taps.iter().filter_map(|&(Reverse(worth), cell)| {
            let group = game.group_at(cell)?;
            game.rules().boosters().earned(group.size(), group.kind())?;
            Some((group.cells().last().filter(|&last| last != cell)?, worth))
        });
        let taps = taps
            .iter()
            .map(|&(Reverse(worth), cell)| (cell, worth))
            .chain(far_ends);
        Self {
            candidates: taps.map(|tap| (tap, 0)).collect(),
            game: game.for_search(),
            whims,
            seed: 0,
            played: 0,
        }
    }

    pub(super) fn best(&self) -> Option<(Cell, i32)> {
        self.candidates.first().map(|&(tap, _)| tap)
    }

    /// Whether there is more to do.
    pub(super) fn step(&mut self) -> bool {
        let cells =
            usize::from(self.game.board().width()) * usize::from(self.game.board().height());
        for _ in 0..STEP_WORK.div_ceil(cells.max(64) * DEPTH as usize) {
            let count = self.candidates.len();
            if count <= 1 {
                break;
            }
            if self.played % count == 0 {
                self.seed = self.whims.below(u32::MAX).into();
            }
            let ((cell, _), sum) = &mut self.candidates[self.played % count];
            *sum += rollout(self.game.reseed(self.seed), *cell);
            self.played += 1;
            if self.played >= ROUND_ROLLOUTS && self.played % count == 0 {
                self.candidates.sort_by_key(|&(_, sum)| Reverse(sum));
                self.candidates.truncate(count / 2);
                self.played = 0;
            }
        }
        self.candidates.len() > 1
    }
}

fn rollout(mut game: Game, first: Cell) -> i64 {
    let mut unplayed = DEPTH;
    let mut next = Some(first);
    while next.is_some_and(|cell| game.apply(Action::Pop(cell)).is_ok()) {
        unplayed -= 1;
        next = (unplayed > 0).then(|| game.hint()).flatten();
    }
    prospect(&game, unplayed)
}
