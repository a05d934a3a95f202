//! How a budget is shared out among passes.
//!
//! One wide beam is weaker than many narrow ones, because its boards soon descend from the same
//! few. So a schedule first gathers a pool of games from narrow beams. Then it anneals them in turn,
//! ever cooler, and drops the worst as it goes.

use alloc::vec::Vec;
use core::cmp::Reverse;

use rand::Rng;

use super::finds::{Finds, Prospect};
use super::plan::Plan;
use super::walk::Climate;

/// All of a schedule.
const WHOLE: u64 = 1024;
/// The part of a schedule that gathers the pool.
const GATHERING: u64 = 100;
/// A short schedule gathers for longer: for this many passes, but at most half of the time.
const FEWEST_GATHERED: u64 = 10;
/// So does one of at most so many tiles, with wider beams, since one of them may prove its game.
const PROVABLE: usize = 56;
/// A schedule of this many passes gathers for long, and a beam seldom clears its board. So that it
/// has a good game if it is stopped then, one pass in so many anneals the best.
const MANY_PASSES: u64 = 128;
const TURNS_PER_SHOWPIECE: u64 = 4;
/// The heat of the first walks and of the last, and what they pay for leftovers. See [`Climate`].
const FIRST_HEAT: u64 = 400;
const LAST_HEAT: u64 = 180;
const LAST_UNCLEARED: u64 = 1000;
const LEFTOVER: u64 = 256;
/// The last part of the walks, which start from the best game.
const POLISHING: u64 = 100;
/// A pass may cost this many times the root of the budget, so passes grow in number and in length.
const PASS_COST: u64 = 32;
/// What a pass may cost in any case: that of a schedule of some seconds.
const FREE_PASS_WORK: u64 = 1 << 21;
const FIRST_PASS_WORK: u64 = 1 << 14;
/// The size of the pool as the walks begin. It shrinks to the fewest.
const PASSES_PER_PLACE: u64 = 8;
const FEWEST_PLACES: u64 = 3;
const MAX_PLACES: u64 = 256;

/// A game of the pool.
#[derive(Clone, Debug)]
struct Member {
    game: Prospect,
    /// The number of passes handed out when it last had one.
    turn: u64,
}

/// The next pass to make.
#[derive(Clone, Debug)]
pub(super) struct Restart {
    /// The game of the pool to go on from, or `None` for a new one.
    original: Option<Plan>,
    turn: u64,
    /// For a walk from the rival, or `None` for a beam.
    pub(super) climate: Option<Climate>,
    pub(super) finds: Finds,
    pub(super) work: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Schedule {
    /// Best first.
    pool: Vec<Member>,
    turns: u64,
    spent: u64,
    budget: u64,
    /// By this schedule and all before it.
    spent_in_all: u64,
}

/// A number below `bound`, or 0.
pub(super) fn below(random: &mut impl Rng, bound: u64) -> u64 {
    ((u128::from(random.next_u64()) * u128::from(bound)) >> 64) as u64
}

/// The climate when so much of the walking is `done`.
fn climate(done: u64) -> Climate {
    Climate {
        heat: LAST_HEAT + (FIRST_HEAT - LAST_HEAT) * (WHOLE - done) / WHOLE,
        leftovers: [LAST_UNCLEARED * done.pow(2) / WHOLE.pow(2), LEFTOVER],
    }
}

impl Schedule {
    /// More work than any run will do, and little enough to calculate with.
    const MAX_BUDGET: u64 = 1 << 48;

    pub(super) fn new(budget: u64) -> Self {
        Self {
            pool: Vec::new(),
            turns: 0,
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

    /// Chooses a pass over so many `tiles`. When the budget is spent, a larger schedule begins.
    pub(super) fn next(&mut self, random: &mut impl Rng, best: &Plan, tiles: usize) -> Restart {
        if self.spent >= self.budget {
            *self = Self {
                spent_in_all: self.spent_in_all,
                ..Self::new(3 * self.budget)
            };
        }
        self.turns += 1;
        let progress = self.spent * WHOLE / self.budget;
        let passes = (self.budget.isqrt() / PASS_COST).max(8);
        let work = self.budget / passes;
        let (least, narrowing) = if tiles <= PROVABLE {
            (WHOLE / 2, 1)
        } else {
            (GATHERING, 2)
        };
        let gathering = (FEWEST_GATHERED * WHOLE / passes).clamp(least, WHOLE / 2);
        let refined = progress.saturating_sub(gathering) * WHOLE / (WHOLE - gathering);
        let most = (passes / PASSES_PER_PLACE).min(MAX_PLACES);
        let places = (FEWEST_PLACES + most * (WHOLE - refined).pow(2) / WHOLE.pow(2)) as usize;
        self.pool.truncate(places);

        let is_showpiece =
            progress < gathering && passes >= MANY_PASSES && self.turns % TURNS_PER_SHOWPIECE == 0;
        let leader = self.pool.first().map(|member| &member.game);
        let leader = leader
            .filter(|game| is_showpiece && game.merit > best.score)
            .cloned();
        let rested = self.pool.iter_mut().min_by_key(|member| member.turn);
        let (original, rival, climate, work) = match rested.filter(|_| progress >= gathering) {
            None if is_showpiece => {
                let rival = leader.unwrap_or_else(|| best.clone().into());
                (None, rival, Some(climate(WHOLE - POLISHING)), work / 2)
            }
            None => {
                // Now and then one is far wider, and so may prove a small board.
                let doublings = random.next_u32().trailing_zeros().min(24) / narrowing;
                let rival = match self.pool.get(places - 1) {
                    // A proof is short only if it need look at nothing but better games.
                    _ if tiles <= PROVABLE && doublings > 0 => best.clone().into(),
                    Some(worst) => worst.game.clone(),
                    None => Prospect::NONE,
                };
                (None, rival, None, work << doublings)
            }
            Some(member) => {
                member.turn = self.turns;
                let rival = if refined + POLISHING < WHOLE {
                    member.game.clone()
                } else {
                    best.clone().into()
                };
                let original = Some(member.game.plan.clone());
                (original, rival, Some(climate(refined)), work / 2)
            }
        };
        Restart {
            original,
            turn: self.turns,
            climate,
            finds: Finds {
                best: best.clone(),
                rival,
            },
            work: self.affordable(work),
        }
    }

    /// As much of `work` as a pass may now take.
    fn affordable(&self, work: u64) -> u64 {
        // A wide pass takes long to allocate and to show a result, so a promise of work alone does
        // not earn one.
        let earned = 16 * PASS_COST * self.spent_in_all.isqrt();
        let work = work.min(earned.max(FREE_PASS_WORK)).min(self.budget / 4);
        // A beam shows its game only at its end, so the first and the last ones are shorter.
        let work = work.min(((self.budget - self.spent) / 2).max(work / 4));
        work.min(FIRST_PASS_WORK + 4 * self.spent_in_all)
    }

    /// Takes in the outcome of a pass, whose rival takes the place of the game that it began with.
    pub(super) fn report(&mut self, restart: Restart) {
        let (original, game) = (restart.original.as_ref(), restart.finds.rival);
        // It would crowd out games that have had no walk yet.
        let is_showpiece = original.is_none() && restart.climate.is_some();
        if !is_showpiece && original != Some(&game.plan) {
            // If another pass has replaced that game meanwhile, the two outcomes compete.
            (self.pool).retain(|member| Some(&member.game.plan) != original);
            self.insert(game, restart.turn);
        }
    }

    /// Takes in a game that no pass found.
    pub(super) fn admit(&mut self, plan: Plan) {
        self.insert(plan.into(), 0);
    }

    fn insert(&mut self, game: Prospect, turn: u64) {
        let is_new = self.pool.iter().all(|known| known.game.plan != game.plan);
        if is_new && !game.plan.line.is_empty() {
            self.pool.push(Member { game, turn });
        }
        self.pool.sort_by_key(|member| Reverse(member.game.merit));
    }
}
