//! The costs at each stage of a game, and their sum for a shape.

use alloc::vec::Vec;
use core::array;

use super::costs::{CostTable, Costs, ROLES};
use super::shape::{MEASURES, PIECES, SETS, SPANS, Shape};
use crate::solver::problem::{ONE, Problem};

/// The number of tiles from which the costs of a full board hold.
const FULL: usize = 225;
const STAGES: usize = 16;
/// With more pieces than this, a kind loses no further share of its points.
const SHATTERED: i16 = 8;

/// Values boards, of which only those with as many tiles compare.
#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    /// By the count of a kind: what it could earn, and sixteen times that for each tile.
    potential: Vec<[i64; 2]>,
    bonus: i64,
    /// By the stage of the game.
    weights: Vec<Weights>,
}

/// [`Costs`], laid out like a [`Shape`].
#[derive(Clone, Debug)]
struct Weights {
    bonus: [[i16; SETS]; MEASURES],
    tile: [[i16; SETS]; MEASURES],
    share: [i16; SETS],
}

impl Weights {
    fn of(costs: &Costs) -> Self {
        let role = |set: usize| set.min(ROLES - 1);
        Self {
            bonus: array::from_fn(|measure| {
                array::from_fn(|set| costs.bonus[usize::from(set == SETS - 1)][measure])
            }),
            tile: array::from_fn(|measure| array::from_fn(|set| costs.tile[role(set)][measure])),
            share: array::from_fn(|set| costs.share[role(set)]),
        }
    }
}

// On its own this compiles to vector instructions.
#[inline(never)]
fn weigh(shape: &Shape, weights: &[[i16; SETS]; MEASURES], sums: &mut [i32; SETS]) {
    for (measures, weights) in shape.0.iter().zip(weights) {
        for set in 0..SETS {
            sums[set] += i32::from(measures[set]) * i32::from(weights[set]);
        }
    }
}

impl Evaluator {
    pub(super) fn new(problem: &Problem, costs: &CostTable) -> Self {
        let shift = problem.shift;
        let potential = problem
            .points_ceiling
            .iter()
            .zip(0..)
            .map(|(points, count)| {
                let points = (points >> shift) as i64;
                [points, 16 * points / i64::max(count, 1)]
            });
        let weights = (0..=STAGES).map(|stage| {
            // The costs change fastest near the end.
            let fullness = ((2 * stage + 1) * 65536 / (2 * STAGES + 1)).isqrt() as i32;
            Weights::of(&Costs::at(costs, fullness))
        });
        Self {
            potential: potential.collect(),
            bonus: (problem.bonus_ceiling[0] >> shift) as i64,
            weights: weights.collect(),
        }
    }

    /// The value of the `tiles` that are left, of which `counts` has each kind.
    #[inline]
    pub(super) fn promise(&self, tiles: usize, counts: &[u16], shape: &mut Shape) -> i64 {
        let weights = &self.weights[tiles.min(FULL) * STAGES / FULL];
        // A kind in one piece is not scattered.
        for measure in [PIECES, SPANS] {
            shape.0[measure] = shape.0[measure].map(|count| (count - 1).max(0));
        }
        let (mut tile_costs, mut bonus_costs) = ([0; SETS], [0; SETS]);
        weigh(shape, &weights.tile, &mut tile_costs);
        weigh(shape, &weights.bonus, &mut bonus_costs);
        let mut sixteenths = 0;
        for (kind, &count) in counts.iter().enumerate().take(SETS - 1) {
            let [points, per_tile] = self.potential[usize::from(count)];
            let lost = weights.share[kind] * shape.0[PIECES][kind].min(SHATTERED);
            sixteenths += points * (16 * ONE - i64::from(lost * (16 / SHATTERED)));
            sixteenths -= per_tile * i64::from(tile_costs[kind]);
        }
        let bonus_cost = i64::from(bonus_costs.iter().sum::<i32>());
        (sixteenths >> 4) - ((self.bonus * bonus_cost) >> 10)
    }
}
