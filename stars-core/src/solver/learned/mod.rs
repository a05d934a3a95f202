//! The judge of standard SameGame and PopStar: a small network, trained on its own games.

mod evaluation;
mod features;
mod network;
mod survey;
#[cfg(feature = "training")]
pub mod training;
#[cfg(test)]
mod twin;

use core::{array, mem};

use rand::Rng;

use evaluation::Evaluator;
use network::{OUTPUT_BITS, SHIPPED};
use survey::Survey;

use super::columns::{Columns, Pop};
use super::judge::Judge;
use super::problem::Problem;
use super::schedule::below;

/// The work of valuing a pop, and of each column that has to be worked out.
const VALUE_WORK: u64 = 2;
const COLUMN_WORK: u64 = 4;
/// The most columns that a pass remembers. More would not fit the processor's cache.
const MOST_COLUMNS: usize = 8192;
/// How far a pass may shift each neuron of the first layer, in 1,024ths.
const WHIM: u64 = 450;
/// How many hundredths a pass may add to the shares of the two saved kinds. The network learned
/// from narrow beams, and a wider one earns more.
const HOPES: [u64; 2] = [40, 15];
/// How many quarters of its share the end bonus counts, since a real game has no hammer to clear it.
const ZEAL: i64 = 6;

#[derive(Clone, Debug)]
pub(super) struct Learned {
    evaluator: Evaluator,
    survey: Survey,
    valued: u64,
}

impl Judge<u16, 16> for Learned {
    fn new(problem: &Problem, boards: usize, random: &mut impl Rng) -> Self {
        let whims = array::from_fn(|_| below(random, 2 * WHIM + 1) as i16 - WHIM as i16);
        let [first, second] = HOPES.map(|most| below(random, (most << OUTPUT_BITS) / 100) as i16);
        Self {
            evaluator: Evaluator::new(problem).with_taste(whims, [first, second, 0, 0], ZEAL),
            survey: Survey::new(boards.clamp(64, MOST_COLUMNS), below(random, 2) == 0),
            valued: 0,
        }
    }

    #[inline]
    fn look_at(&mut self, board: &Columns<u16, 16>) {
        self.survey.look_at(&SHIPPED, board);
    }

    #[inline]
    fn promise(
        &mut self,
        problem: &Problem,
        _: &Columns<u16, 16>,
        pop: &Pop<u16, 16>,
        tiles: usize,
        counts: &[u16],
    ) -> i64 {
        self.valued += 1;
        let columns = self.survey.after(&SHIPPED, pop);
        // To the network a kind with too few tiles to pop is just a tile more at the end.
        let lost = problem.bonus_ceiling[0] - problem.bonus_within_reach(counts);
        (self.evaluator).promise(problem, &SHIPPED, tiles, counts, &columns)
            - problem.value_of(lost)
    }

    #[inline]
    fn take_work(&mut self) -> u64 {
        VALUE_WORK * mem::take(&mut self.valued) + COLUMN_WORK * self.survey.take_misses()
    }
}
