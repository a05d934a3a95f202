//! Simulated annealing of a whole game: it moves one pop earlier or later, again and again, and
//! keeps each change that loses little enough.

mod origin;
mod packing;
mod script;
mod tiles;
#[cfg(test)]
mod twin;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use packing::{count, unpack};
use script::{Change, Draft, Script};

use super::columns::Lane;
use super::finds::{Finds, Prospect};
use super::plan::Plan;
use super::problem::{ONE, Problem};
use crate::board::Board;

/// Of 256 changes, those that delay a pop.
const DELAYS: usize = 154;
/// Of 256 of those under a limit of pops, the ones that omit it.
const OMISSIONS: usize = 100;
/// How many tiles are tried for a group to pop early.
const TRIES: usize = 4;
/// A turn has as much chance to lend such a tile as this many that are never popped.
const TURN_TILES: usize = 4;
/// A change is given up once its pops have lost this many times the score of an average tile.
const SLACK: i64 = 18;
/// The work of a change, of each turn that it looks at, and of keeping it, in quarters.
const WORK: [u64; 3] = [5, 5, 10];

/// What a walk puts up with, in 256ths of the score of an average tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Climate {
    /// A change that loses this much is kept half of the time.
    pub(super) heat: u64,
    /// The cost of leaving any tile, and of each one, where the end bonus would fall further.
    /// Nearly every way from one cleared board to another leads through some that are not.
    pub(super) leftovers: [u64; 2],
}

#[derive(Clone, Debug)]
pub(super) struct Walk<L, const N: usize> {
    script: Script<L, N>,
    draft: Draft<L, N>,
    random: Xoshiro256PlusPlus,
    /// The [`Climate`] and the [`SLACK`] as values.
    heat: i64,
    leftovers: [i64; 2],
    slack: i64,
    /// The highest value of a game on the way.
    peak: i64,
    work_left: u64,
}

/// A number below `bound` from the lowest 12 bits of the `dice`, which it uses up.
#[inline(always)]
fn roll(dice: &mut u64, bound: usize) -> usize {
    let bits = *dice as usize & 0xFFF;
    *dice >>= 12;
    (bits * bound) >> 12
}

/// About minus the binary logarithm of a fraction of 2³², in 256ths.
#[inline]
fn rarity(fraction: u32) -> i64 {
    let zeros = (fraction | 1).leading_zeros();
    i64::from(zeros << 8 | !(fraction << zeros << 1) >> 24)
}

impl<L: Lane, const N: usize> Walk<L, N> {
    /// A walk of so much `work` from the rival of `finds`.
    pub(super) fn new(
        problem: &Problem,
        board: &Board,
        finds: &Finds,
        climate: Climate,
        work: u64,
        random: &mut impl Rng,
    ) -> Self {
        let score = finds.best.score.max(finds.rival.merit);
        let tile = problem.value_of(score) / board.tile_count() as i64;
        let share = |share: u64| tile * share as i64 / 256;
        Self {
            script: Script::of(problem, board, &finds.rival.plan.line),
            draft: Draft::default(),
            random: Xoshiro256PlusPlus::seed_from_u64(random.next_u64()),
            heat: share(climate.heat),
            leftovers: climate.leftovers.map(share),
            slack: SLACK * tile,
            peak: 0,
            work_left: work,
        }
    }

    /// Tries one change, and offers a better game to `finds`. Returns the work done, or `None`
    /// when the walk is over. The rival is then the game that it ended on, with the merit of the
    /// best on its way.
    pub(super) fn advance(&mut self, problem: &Problem, finds: &mut Finds) -> Option<u64> {
        if self.work_left == 0 {
            let peak = (self.peak).max(self.script.value + self.hope(problem, self.script.left));
            finds.rival = Prospect {
                plan: self.plan(problem),
                merit: ((peak / ONE) as u64).saturating_mul(1 << problem.shift),
            };
            return None;
        }
        let mut work = WORK[0];
        if let Some(change) = self.any_change(problem) {
            let least = -((self.heat * rarity(self.random.next_u32())) >> 8);
            let (script, draft) = (&self.script, &mut self.draft);
            if script.draft(problem, change, least - self.slack, draft) {
                let [old, new] = [script.left, draft.left].map(|left| self.hope(problem, left));
                if self.draft.gain + new - old >= least {
                    self.script.accept(&self.draft);
                    self.peak = self.peak.max(self.script.value + new);
                    self.offer(problem, finds);
                    work += WORK[2];
                }
            }
            work += WORK[1] * self.draft.looks;
        }
        self.work_left = self.work_left.saturating_sub(work / 4);
        Some(work / 4)
    }

    /// A turn, and a change to it.
    #[inline]
    fn any_change(&mut self, problem: &Problem) -> Option<(usize, Change<L, N>)> {
        let (script, mut dice) = (&self.script, self.random.next_u64());
        let at = roll(&mut dice, script.pops());
        let later = |dice: &mut u64| at + 1 + roll(dice, script.pops() - at);
        if roll(&mut dice, 256) < DELAYS {
            if problem.pop_limit.is_some() && roll(&mut dice, 256) < OMISSIONS {
                return Some((at, Change::Omit));
            }
            let due = (later(&mut dice) + 1).min(script.pops());
            return Some((at, Change::Delay(due)));
        }
        (0..TRIES).find_map(|_| {
            let mut dice = self.random.next_u64();
            let from_end = roll(&mut dice, script.left + TURN_TILES * script.pops()) < script.left;
            let turn = if from_end {
                script.pops()
            } else {
                later(&mut dice)
            };
            let tiles = script.tiles_of(turn);
            let columns = tiles.columns();
            let x = unpack(1 << roll(&mut dice, count(columns)), columns).lowest() as usize;
            let rows = *tiles.0.get(x)?;
            let y = unpack(L::BOTTOM << roll(&mut dice, count(rows)) as u32, rows).lowest();
            let group = script.group_before(at, (x, y));
            (group.size >= problem.min_group).then_some((at, Change::Hasten(group)))
        })
    }

    /// The value of an end with so many tiles `left`.
    #[inline]
    fn hope(&self, problem: &Problem, left: usize) -> i64 {
        let cost = self.leftovers[0] + self.leftovers[1] * left as i64;
        (problem.value_of(problem.bonus[left])).max(problem.value_of(problem.bonus[0]) - cost)
    }

    #[inline]
    fn offer(&self, problem: &Problem, finds: &mut Finds) {
        let value = self.script.value + problem.value_of(problem.bonus[self.script.left]);
        // A value may have lost its last bits, and a score may be at its limit.
        let is_better = value > problem.value_of(finds.best.score) && finds.best.score < u64::MAX;
        if is_better && self.script.is_whole(problem) {
            finds.best = self.plan(problem);
        }
    }

    fn plan(&self, problem: &Problem) -> Plan {
        let bonus = problem.bonus[self.script.left];
        Plan {
            score: self.script.points(problem).saturating_add(bonus),
            line: self.script.line(),
        }
    }
}
