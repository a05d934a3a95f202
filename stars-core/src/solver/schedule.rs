//! How a budget is shared out among passes.
//!
//! One wide beam is weaker than many narrow ones, because its boards soon descend from the same
//! few. So a schedule first gathers a pool of games from the start. Then it searches again from
//! ever later points of them, and drops the worst as it goes.

use alloc::vec::Vec;
use core::cmp::Reverse;

use rand::Rng;

use super::plan::Plan;

/// All of a schedule, or of a game.
const WHOLE: u64 = 1024;
/// The part of a schedule that gathers the pool.
const GATHERING: u64 = 400;
/// How far along its line a pass starts, at the least, as the schedule ends.
const LAST_START: u64 = 600;
/// How much further along it may start.
const START_SPREAD: u64 = 250;
/// A pass may cost this many times the root of the budget, so passes grow in number and in width.
const PASS_COST: u64 = 170;
/// What a pass may cost in any case: that of a schedule of some seconds.
const FREE_PASS_WORK: u64 = 1 << 21;
const FIRST_PASS_WORK: u64 = 1 << 14;
const PASSES_PER_PLACE: u64 = 12;
const MAX_PLACES: u64 = 64;

/// A game of the pool.
#[derive(Clone, Debug)]
struct Member {
    plan: Plan,
    /// After this many pops, the rest of the line is known to be the best.
    proven_from: usize,
}

/// The next pass to make.
#[derive(Clone, Debug)]
pub(super) struct Restart {
    /// The game of the pool to improve, or `None` for a new one.
    original: Option<Plan>,
    /// How many pops of `rival` to keep.
    pub(super) kept: usize,
    /// The game to beat.
    pub(super) rival: Plan,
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

    /// Chooses a pass. When the budget is spent, a larger schedule begins. `fallback` is any game.
    pub(super) fn next(&mut self, random: &mut impl Rng, fallback: &Plan) -> Restart {
        if self.spent >= self.budget {
            *self = Self {
                spent_in_all: self.spent_in_all,
                ..Self::new(3 * self.budget)
            };
        }
        let progress = self.spent * WHOLE / self.budget;
        let passes = (self.budget.isqrt() / PASS_COST).max(4);
        // A wide pass takes long to allocate and to show a result, so a promise of work alone does
        // not earn one.
        let earned = 2 * PASS_COST * self.spent_in_all.isqrt();
        let work = (self.budget / passes).min(earned.max(FREE_PASS_WORK));
        // A pass shows its game only at its end, so the first and the last ones are shorter.
        let work = work.min(((self.budget - self.spent) / 2).max(work / 4));
        let work = work.min(FIRST_PASS_WORK + 4 * self.spent_in_all);
        let refining = progress.saturating_sub(GATHERING) * WHOLE / (WHOLE - GATHERING);
        let most = (passes / PASSES_PER_PLACE).min(MAX_PLACES);
        let places = 1 + (most * (WHOLE - refining).pow(2) / WHOLE.pow(2)) as usize;
        self.pool.truncate(places);
        if progress < GATHERING || self.pool.is_empty() {
            let worst = self.pool.get(places - 1);
            return Restart {
                original: None,
                kept: 0,
                rival: worst.map_or(fallback, |worst| &worst.plan).clone(),
                work,
            };
        }
        let place = below(random, self.pool.len() as u64) as usize;
        let Member { plan, proven_from } = &self.pool[place];
        let point = refining * LAST_START / WHOLE + below(random, START_SPREAD);
        let kept = plan.line.len() * point as usize / WHOLE as usize;
        Restart {
            original: Some(plan.clone()),
            kept: if kept < *proven_from {
                kept
            } else {
                below(random, *proven_from as u64) as usize
            },
            rival: plan.clone(),
            work,
        }
    }

    /// Takes in the outcome of a pass, which left the best game that it knew in `restart.rival`.
    pub(super) fn report(&mut self, restart: Restart, was_exhaustive: bool) {
        let plan = restart.rival;
        // Another pass may have bettered the same game meanwhile.
        let is_original = |member: &Member| Some(&member.plan) == restart.original.as_ref();
        let place = self.pool.iter().position(is_original);
        let known = place.map(|place| self.pool.remove(place));
        let proven_from = match known {
            _ if was_exhaustive => restart.kept,
            Some(known) if known.plan == plan => known.proven_from,
            _ => plan.line.len(),
        };
        self.insert(plan, proven_from);
    }

    /// Takes in a game that no pass found.
    pub(super) fn admit(&mut self, plan: Plan) {
        let proven_from = plan.line.len();
        self.insert(plan, proven_from);
    }

    fn insert(&mut self, plan: Plan, proven_from: usize) {
        if self.pool.iter().all(|member| member.plan != plan) {
            self.pool.push(Member { plan, proven_from });
        }
        self.pool.sort_by_key(|member| Reverse(member.plan.score));
    }
}
