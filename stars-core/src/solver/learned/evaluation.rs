//! From the network's outputs to a value: they are the shares that the tiles will earn of all that
//! they could.

use alloc::vec::Vec;

use bytemuck::cast;

use super::network::{
    FACTS, FIRST, Facts, NO_FACTS, Network, OUTPUT_BITS, STAGES, Summary, damping,
};
use crate::solver::problem::{ONE, Problem};

/// What the outputs are shares of: the points of each class of tiles, and the end bonus.
pub const STAKES: usize = 4;

/// The rows for the counts of one class. Those for the number of tiles follow the three classes.
const COUNT_FACTS: usize = 80;
const TILE_FACTS: usize = 3 * COUNT_FACTS;

/// The facts of a board with `counts` of each kind and so many `tiles` in all.
#[inline(always)]
pub(super) fn board_facts(tiles: usize, counts: &[u16], mut fact: impl FnMut(usize)) {
    // A row for each small number, and then one for every eight.
    let graded = |count: usize| count.min(64 + count.saturating_sub(64) / 8);
    fact((TILE_FACTS + graded(tiles)).min(FACTS - 1));
    for (kind, &count) in counts.iter().enumerate() {
        if count > 0 {
            fact(kind.min(2) * COUNT_FACTS + graded(count.into()).min(COUNT_FACTS - 1));
        }
    }
}

/// The most that each class of tiles and the end could still bring, in points.
#[inline(always)]
pub(super) fn stakes(problem: &Problem, counts: &[u16]) -> [i64; STAKES] {
    let mut stakes = [0, 0, 0, problem.bonus_ceiling[0] as i64];
    for (kind, &count) in counts.iter().enumerate() {
        stakes[kind.min(2)] += problem.points_ceiling[usize::from(count)] as i64;
    }
    stakes
}

/// Values the boards of one problem.
#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    pub(super) family: usize,
    /// By the number of tiles: the damping, and the head.
    stages: Vec<(i16, u8)>,
    /// Added to the first layer.
    whims: Facts,
    /// Added to the shares.
    hopes: [i16; STAKES],
    /// How many quarters of its share the end bonus counts.
    zeal: i64,
}

impl Evaluator {
    pub(super) fn new(problem: &Problem) -> Self {
        let family = problem.standard_game.unwrap_or(0);
        let stages = (0..problem.bonus.len()).map(|tiles| {
            let stage = (tiles.isqrt().saturating_sub(2) / 2).min(STAGES - 1);
            (damping(tiles), (family * STAGES + stage) as u8)
        });
        Self {
            family,
            stages: stages.collect(),
            whims: NO_FACTS,
            hopes: [0; STAKES],
            zeal: 4,
        }
    }

    pub(super) fn with_taste(self, whims: [i16; FIRST], hopes: [i16; STAKES], zeal: i64) -> Self {
        Self {
            whims: cast(whims),
            hopes,
            zeal,
            ..self
        }
    }

    /// Which layers value a board of so many `tiles`.
    #[inline]
    pub(super) fn head(&self, tiles: usize) -> usize {
        self.stages[tiles].1.into()
    }

    /// The value of the `tiles` that are left, of which `counts` has each kind.
    #[inline]
    pub(super) fn promise(
        &self,
        problem: &Problem,
        network: &Network,
        tiles: usize,
        counts: &[u16],
        columns: &Summary,
    ) -> i64 {
        if tiles == 0 {
            return problem.value_of(problem.bonus[0]) * self.zeal / 4;
        }
        let mut facts = self.whims;
        board_facts(tiles, counts, |fact| {
            network.add_fact(&mut facts, self.family, fact);
        });
        let shares = network.outputs(columns, self.stages[tiles].0, &facts, self.head(tiles));
        let (mut stakes, mut sum) = (stakes(problem, counts), 0);
        stakes[STAKES - 1] = stakes[STAKES - 1] * self.zeal / 4;
        for at in 0..STAKES {
            sum += stakes[at] * (i64::from(shares[at]) + i64::from(self.hopes[at]));
        }
        (sum * ONE) >> OUTPUT_BITS
    }
}
