//! The judge of any rules and size: all that the tiles could earn, less costs for how scattered
//! they are.

mod costs;
mod evaluation;
mod shape;
#[cfg(feature = "training")]
pub mod training;

use core::mem;

use rand::Rng;

use costs::CostTable;
use evaluation::Evaluator;
use shape::Survey;

use super::columns::{Columns, Lane, Pop};
use super::judge::Judge;
use super::problem::Problem;
use super::schedule::below;

/// By how many 256ths a pass may stray from each tuned cost.
const COST_SPREAD: u64 = 100;
/// The work of turning to a board, and of valuing a pop.
const BOARD_WORK: u64 = 8;
const VALUE_WORK: u64 = 2;

#[derive(Clone, Debug)]
pub(super) struct Scatter<L> {
    evaluator: Evaluator,
    survey: Survey<L>,
    work: u64,
}

impl<L: Lane> Scatter<L> {
    fn with_costs(problem: &Problem, costs: &CostTable) -> Self {
        Self {
            evaluator: Evaluator::new(problem, costs),
            survey: Survey::new(),
            work: 0,
        }
    }
}

impl<L: Lane, const N: usize> Judge<L, N> for Scatter<L> {
    fn new(problem: &Problem, _: usize, random: &mut impl Rng) -> Self {
        let mut vary = |cost: i16| {
            let factor = 256 - COST_SPREAD + below(random, 2 * COST_SPREAD);
            (i32::from(cost) * factor as i32 / 256) as i16
        };
        Self::with_costs(problem, &costs::shipped().map(|stage| stage.map(&mut vary)))
    }

    #[inline]
    fn look_at(&mut self, board: &Columns<L, N>) {
        self.work += BOARD_WORK;
        self.survey.look_at(board);
    }

    #[inline]
    fn promise(
        &mut self,
        problem: &Problem,
        board: &Columns<L, N>,
        pop: &Pop<L, N>,
        tiles: usize,
        counts: &[u16],
    ) -> i64 {
        self.work += VALUE_WORK;
        let mut shape = self.survey.after(board, pop, problem.collapse);
        self.evaluator.promise(tiles, counts, &mut shape)
            + problem.value_of(problem.bonus_within_reach(counts))
    }

    #[inline]
    fn take_work(&mut self) -> u64 {
        mem::take(&mut self.work)
    }
}
