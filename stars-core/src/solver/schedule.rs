//! How a budget is shared out among passes.
//!
//! One wide beam is weaker than many narrow ones, because its boards soon descend from the same
//! few. So a schedule first gathers a pool of games from the start. Then it searches parts of them
//! again, some columns or the later pops, and drops the worst as it goes.

use alloc::vec::Vec;
use core::cmp::Reverse;

use rand::Rng;

use super::finds::{Finds, Prospect};
use super::plan::Plan;

/// All of a schedule, or of a game.
const WHOLE: u64 = 1024;
/// The part of a schedule that gathers the pool.
const GATHERING: u64 = 300;
/// Of the later passes, those that open some columns.
const OPENING_COLUMNS: u64 = 800;
/// The fewest columns that such a pass opens, and how many more it may.
const FEWEST_OPEN: u64 = 2;
const MORE_OPEN: u64 = 2;
/// How far along its line a pass over the later pops starts, at the least, as the schedule ends.
const LAST_START: u64 = 500;
/// How much further along any pass may start.
const START_SPREAD: u64 = 320;
/// A pass may cost this many times the root of the budget, so passes grow in number and in width.
const PASS_COST: u64 = 64;
/// What a pass may cost in any case: that of a schedule of some seconds.
const FREE_PASS_WORK: u64 = 1 << 21;
const FIRST_PASS_WORK: u64 = 1 << 14;
const PASSES_PER_PLACE: u64 = 6;
const MAX_PLACES: u64 = 256;

/// A game of the pool.
#[derive(Clone, Debug)]
struct Member {
    game: Prospect,
    /// After this many pops, the rest of the line is known to be the best.
    proven_from: usize,
}

/// The next pass to make.
#[derive(Clone, Debug)]
pub(super) struct Restart {
    /// The game of the pool to improve, or `None` for a new one.
    original: Option<Plan>,
    /// How many pops of the rival to keep.
    pub(super) kept: usize,
    /// With a bit for each column to search anew, later pops elsewhere are kept too.
    pub(super) open: Option<u32>,
    /// The games to beat.
    pub(super) finds: Finds,
    pub(super) work: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    /// Best first.
    pool: Vec<Member>,
    spent: u64,
    budget: u64,
    /// By this schedule and all before it.
    pub(super) spent_in_all: u64,
}

/// A number below `bound`, or 0.
pub(super) fn below(random: &mut impl Rng, bound: u64) -> u64 {
    ((u128::from(random.next_u64()) * u128::from(bound)) >> 64) as u64
}

/// A few neighbouring columns of a board that is so `wide`.
fn some_columns(random: &mut impl Rng, wide: u8) -> u32 {
    let count = FEWEST_OPEN + below(random, MORE_OPEN + 1);
    // They may start one column off the board at either side.
    let first = below(random, (u64::from(wide) + 3).saturating_sub(count));
    (((1_u64 << count) - 1) << first >> 1) as u32
}

impl Schedule {
    /// More work than any run will do, and little enough to calculate with.
    const MAX_BUDGET: u64 = 1 << 48;

    pub(super) fn new(budget: u64) -> Self {
        Self {
            pool: Vec::new(),
            spent: 0,
            spent_in_all: 0,
            budget: budget.min(Self::MAX_BUDGET),
        }
    }

    pub(super) fn spend(&mut self, work: u64) {
        self.spent += work;
        self.spent_in_all += work;
    }

    /// Ends the schedule after so much more work.
    pub(super) fn end_in(&mut self, work: u64) {
        self.budget = self.spent.saturating_add(work).clamp(1, Self::MAX_BUDGET);
    }

    /// Chooses a pass over a board that is so `wide`. When the budget is spent, a larger schedule
    /// begins.
    pub(super) fn next(&mut self, random: &mut impl Rng, best: &Plan, wide: u8) -> Restart {
        if self.spent >= self.budget {
            *self = Self {
                spent_in_all: self.spent_in_all,
                ..Self::new(3 * self.budget)
            };
        }
        let progress = self.spent * WHOLE / self.budget;
        let passes = (self.budget.isqrt() / PASS_COST).max(4);
        let work = self.budget / passes;
        let refining = progress.saturating_sub(GATHERING) * WHOLE / (WHOLE - GATHERING);
        let most = (passes / PASSES_PER_PLACE).min(MAX_PLACES);
        let places = 1 + (most * (WHOLE - refining).pow(2) / WHOLE.pow(2)) as usize;
        self.pool.truncate(places);
        let against = |rival: &Prospect| Finds {
            best: best.clone(),
            rival: rival.clone(),
        };
        if progress < GATHERING || self.pool.is_empty() {
            // Now and then one is far wider, and so may prove a small board.
            let doublings = random.next_u32().trailing_zeros() / 2;
            let worst = self.pool.get(places - 1);
            return Restart {
                original: None,
                kept: 0,
                open: None,
                finds: against(worst.map_or(&Prospect::NONE, |worst| &worst.game)),
                work: self.affordable((work / 2) << doublings),
            };
        }

        let place = below(random, self.pool.len() as u64) as usize;
        let Member { game, proven_from } = &self.pool[place];
        let (start, open, work) = if below(random, WHOLE) < OPENING_COLUMNS {
            (0, Some(some_columns(random, wide)), work)
        } else {
            (refining * LAST_START / WHOLE, None, work / 2)
        };
        let point = start + below(random, START_SPREAD);
        let kept = game.plan.line.len() * point as usize / WHOLE as usize;
        Restart {
            original: Some(game.plan.clone()),
            kept: if kept < *proven_from {
                kept
            } else {
                below(random, *proven_from as u64) as usize
            },
            open,
            finds: against(game),
            work: self.affordable(work),
        }
    }

    /// As much of `work` as a pass may now take.
    fn affordable(&self, work: u64) -> u64 {
        // A wide pass takes long to allocate and to show a result, so a promise of work alone does
        // not earn one.
        let earned = 8 * PASS_COST * self.spent_in_all.isqrt();
        let work = work.min(earned.max(FREE_PASS_WORK)).min(self.budget / 4);
        // A pass shows its game only at its end, so the first and the last ones are shorter.
        let work = work.min(((self.budget - self.spent) / 2).max(work / 4));
        work.min(FIRST_PASS_WORK + 4 * self.spent_in_all)
    }

    /// Takes in the outcome of a pass, which left the most promising game that it knew as the rival.
    pub(super) fn report(&mut self, restart: Restart, was_exhaustive: bool) {
        let game = restart.finds.rival;
        // Another pass may have bettered the same game meanwhile.
        let is_original = |member: &Member| Some(&member.game.plan) == restart.original.as_ref();
        let place = self.pool.iter().position(is_original);
        let known = place.map(|place| self.pool.remove(place));
        let proven_from = match known {
            _ if was_exhaustive && restart.open.is_none() => restart.kept,
            Some(known) if known.game.plan == game.plan => known.proven_from,
            None if restart.original.as_ref() == Some(&game.plan) => return,
            _ => game.plan.line.len(),
        };
        self.insert(game, proven_from);
    }

    /// Takes in a game that no pass found.
    pub(super) fn admit(&mut self, plan: Plan) {
        let (merit, proven_from) = (plan.score, plan.line.len());
        self.insert(Prospect { plan, merit }, proven_from);
    }

    fn insert(&mut self, game: Prospect, proven_from: usize) {
        let is_new = self.pool.iter().all(|known| known.game.plan != game.plan);
        if is_new && !game.plan.line.is_empty() {
            self.pool.push(Member { game, proven_from });
        }
        self.pool.sort_by_key(|member| Reverse(member.game.merit));
    }
}
