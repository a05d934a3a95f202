//! The solver's network in floating point: its gradient, and Adam.
//!
//! Sums run in a fixed order, so the result is the same whatever instructions the build may use.

use game_support::Deal;
use stars_core::solver::training::{
    CEILING, CLASS_ROWS, CLASSES, FACT_ROWS, FACTS, FIRST, LAST, LAST_BIAS, MIDDLE, MIDDLE_BIAS,
    MIXING, Network, OUTPUTS, Part, SECOND, STAGES, STAKES, Sight, TABLE_ROWS, TABLES, TILE,
    TILE_CEILING, TILES,
};

const PARTS: [Part; 7] = [
    TILES,
    MIXING,
    FACT_ROWS,
    MIDDLE,
    MIDDLE_BIAS,
    LAST,
    LAST_BIAS,
];
const WEIGHTS: usize = LAST_BIAS.end();
const POOLED: usize = CLASSES * TILE;
const MOMENTUM: f32 = 0.9;
const VARIANCE_MOMENTUM: f32 = 0.998;

/// Aligned, so that a row of a tile is one line of the cache.
#[repr(align(64))]
struct Floats([f32; WEIGHTS]);

impl Floats {
    fn of(floats: &[f32]) -> Box<Self> {
        // As a constant it takes half the stack in a debug build.
        let mut all = Box::new(const { Self([0.0; WEIGHTS]) });
        all.0[..floats.len()].copy_from_slice(floats);
        all
    }
}

pub struct Model {
    weights: Box<Floats>,
    gradient: Box<Floats>,
    momentum: Vec<f32>,
    variance: Vec<f32>,
    /// A moving average of `weights`, which is less noisy. It is what plays.
    smooth: Vec<f32>,
    /// Of the board in hand: each tile's class, rows and neurons.
    tiles: Vec<(usize, [u16; TABLES], [f32; TILE])>,
}

fn row<const N: usize>(weights: &[f32], part: Part, row: usize) -> &[f32; N] {
    let weights = weights[part.start + row * N..].first_chunk();
    weights.expect("the row is in the part")
}

fn row_mut<const N: usize>(weights: &mut [f32], part: Part, row: usize) -> &mut [f32; N] {
    let weights = weights[part.start + row * N..].first_chunk_mut();
    weights.expect("the row is in the part")
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    let mut new = *sums;
    for at in 0..N {
        new[at] += factor * row[at];
    }
    *sums = new;
}

#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.chunks_exact(8).zip(b.chunks_exact(8)) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    let [a, b, c, d]: [f32; 4] = std::array::from_fn(|lane| lanes[lane] + lanes[lane + 4]);
    (a + c) + (b + d)
}

fn activate<const N: usize>(neurons: [f32; N]) -> [f32; N] {
    neurons.map(|neuron| neuron.clamp(0.0, CEILING.into()))
}

/// The places of the inputs that are not 0, found without a branch.
fn active<const N: usize>(inputs: &[f32; N]) -> impl Iterator<Item = usize> {
    let (mut places, mut count) = ([0_u8; 128], 0);
    for (place, &input) in inputs.iter().enumerate() {
        places[count & 127] = place as u8;
        count += usize::from(input > 0.0);
    }
    places.into_iter().take(count).map(usize::from)
}

impl Model {
    pub fn random(deal: &mut Deal) -> Self {
        let mut weights = vec![0.0; WEIGHTS];
        let spreads = [0.15, 0.3, 0.0, 0.35, 0.0, 0.02, 0.0];
        for (part, spread) in PARTS.into_iter().zip(spreads) {
            for weight in &mut weights[part.start..part.end()] {
                *weight = spread * (deal.below(2001) as f32 / 1000.0 - 1.0);
            }
        }
        // Every stage starts alike, so that they agree on what a tile's neurons and a fact mean.
        for part in [MIXING, MIDDLE, LAST] {
            let size = (part.end() - part.start) / LAST_BIAS.rows;
            for start in (part.start..part.end()).step_by(size) {
                weights.copy_within(part.start..part.start + size, start);
            }
        }
        weights[FACT_ROWS.start..FACT_ROWS.end()].fill(0.02);
        weights[MIDDLE_BIAS.start..MIDDLE_BIAS.end()].fill(0.2);
        for head in 0..LAST_BIAS.rows {
            row_mut::<OUTPUTS>(&mut weights, LAST_BIAS, head)[..STAKES]
                .copy_from_slice(&[0.5, 0.2, 0.1, 0.3]);
        }
        Self::of(weights)
    }

    pub fn of_network(network: &Network) -> Self {
        let mut weights = vec![0.0; WEIGHTS];
        each_weight(|at, stored, scale| {
            let bytes = [network.0[2 * stored], network.0[2 * stored + 1]];
            weights[at] = f32::from(i16::from_le_bytes(bytes)) / scale;
        });
        Self::of(weights)
    }

    fn of(weights: Vec<f32>) -> Self {
        Self {
            weights: Floats::of(&weights),
            gradient: Floats::of(&[]),
            smooth: weights,
            momentum: vec![0.0; WEIGHTS],
            variance: vec![0.0; WEIGHTS],
            tiles: Vec::new(),
        }
    }

    /// Starts the weights for PopStar from those for SameGame.
    pub fn copy_family(&mut self) {
        for weights in [
            &mut self.weights.0[..],
            &mut self.smooth,
            &mut self.variance,
        ] {
            for part in &PARTS[1..] {
                let middle = (part.start + part.end()) / 2;
                weights.copy_within(part.start..middle, middle);
            }
        }
    }

    /// Takes a `share` of the newest weights into the average, and rounds that into `network`.
    pub fn publish(&mut self, share: f32, network: &mut Network) {
        for (smooth, newest) in self.smooth.iter_mut().zip(&self.weights.0) {
            *smooth += share * (newest - *smooth);
        }
        each_weight(|at, stored, scale| {
            let weight = (self.smooth[at] * scale).round_ties_even() as i16;
            network.0[2 * stored..][..2].copy_from_slice(&weight.to_le_bytes());
        });
    }

    /// Values a board, and adds to the gradient with the slope that `loss` gives for that value.
    pub fn study(&mut self, sight: &Sight, is_mirrored: bool, loss: impl FnOnce(f32) -> f32) {
        let (family, head) = (sight.family, sight.head);
        debug_assert_eq!(family, head / STAGES);
        let mut pooled = self.pool(sight, is_mirrored);
        pooled = pooled.map(|sum| sum * sight.damping);
        let mut first = [0.0; FIRST];
        let facts = (sight.facts.iter()).map(|&fact| family * FACTS + usize::from(fact));
        for fact in facts.clone() {
            add(&mut first, row(&self.weights.0, FACT_ROWS, fact), 1.0);
        }
        let first = activate(self.forward(MIXING, head, &pooled, first));
        let bias = *row(&self.weights.0, MIDDLE_BIAS, head);
        let second: [f32; SECOND] = activate(self.forward(MIDDLE, head, &first, bias));
        let bias = *row(&self.weights.0, LAST_BIAS, head);
        let shares: [f32; OUTPUTS] = self.forward(LAST, head, &second, bias);
        let mut stakes = [0.0; OUTPUTS];
        stakes[..STAKES].copy_from_slice(&sight.stakes);

        let slope = loss(dot(&shares, &stakes));
        let slopes = stakes.map(|stake| stake * slope);
        add(row_mut(&mut self.gradient.0, LAST_BIAS, head), &slopes, 1.0);
        let slopes = self.backward(LAST, head, &second, &slopes);
        add(
            row_mut(&mut self.gradient.0, MIDDLE_BIAS, head),
            &slopes,
            1.0,
        );
        let slopes = self.backward(MIDDLE, head, &first, &slopes);
        for fact in facts {
            add(row_mut(&mut self.gradient.0, FACT_ROWS, fact), &slopes, 1.0);
        }
        let slopes = self.backward(MIXING, head, &pooled, &slopes);
        for (class, places, neurons) in &self.tiles {
            let mut own = [0.0; TILE];
            let slopes = &slopes[class * TILE..][..TILE];
            for at in 0..TILE {
                let slope = slopes[at] * sight.damping;
                own[at] = if (neurons[at] > 0.0) & (neurons[at] < TILE_CEILING.into()) {
                    slope
                } else {
                    0.0
                };
            }
            for &place in places {
                add(
                    row_mut(&mut self.gradient.0, TILES, place.into()),
                    &own,
                    1.0,
                );
            }
        }
    }

    fn pool(&mut self, sight: &Sight, is_mirrored: bool) -> [f32; POOLED] {
        let mut pools = [[0.0; TILE]; CLASSES];
        self.tiles.clear();
        sight.tiles(is_mirrored, |class, places| {
            let places: [u16; TABLES] = std::array::from_fn(|table| {
                (class * CLASS_ROWS + table * TABLE_ROWS) as u16 + u16::from(places[table])
            });
            let mut neurons = [0.0; TILE];
            for place in places {
                add(&mut neurons, row(&self.weights.0, TILES, place.into()), 1.0);
            }
            let neurons = neurons.map(|neuron| neuron.clamp(0.0, TILE_CEILING.into()));
            add(&mut pools[class], &neurons, 1.0);
            self.tiles.push((class, places, neurons));
        });
        std::array::from_fn(|at| pools[at / TILE][at % TILE])
    }

    /// Adds to `sums` what `inputs` give through the matrix of that `number` in `part`.
    fn forward<const IN: usize, const OUT: usize>(
        &self,
        part: Part,
        number: usize,
        inputs: &[f32; IN],
        mut sums: [f32; OUT],
    ) -> [f32; OUT] {
        for at in active(inputs) {
            let weights = row(&self.weights.0, part, number * IN + at);
            add(&mut sums, weights, inputs[at]);
        }
        sums
    }

    /// Adds the matrix's gradient, and returns the slopes of its inputs.
    fn backward<const IN: usize, const OUT: usize>(
        &mut self,
        part: Part,
        number: usize,
        inputs: &[f32; IN],
        slopes: &[f32; OUT],
    ) -> [f32; IN] {
        let mut before = [0.0; IN];
        for at in active(inputs) {
            let place = number * IN + at;
            let slope = dot(row(&self.weights.0, part, place), slopes);
            // Pooled tiles have no ceiling.
            let is_stuck = IN != POOLED && inputs[at] >= CEILING.into();
            before[at] = if is_stuck { 0.0 } else { slope };
            add(
                row_mut(&mut self.gradient.0, part, place),
                slopes,
                inputs[at],
            );
        }
        before
    }

    /// A step of Adam along the gradient gathered since the last.
    pub fn descend(&mut self, rate: f32) {
        // The rows of tiles are many and each is seldom seen, so they take longer steps.
        let paces = [3.0, 1.0, 1.0, 0.5, 0.5, 0.25, 0.25];
        for (part, pace) in PARTS.into_iter().zip(paces) {
            let range = part.start..part.end();
            // The rows of one tile must add up without overflow.
            let limit = (32_000.0 / (1 << part.bits) as f32).min(120.0 / TABLES as f32);
            let moments = self.momentum[range.clone()]
                .iter_mut()
                .zip(&mut self.variance[range.clone()]);
            let weights = self.weights.0[range.clone()]
                .iter_mut()
                .zip(&mut self.gradient.0[range]);
            for ((weight, gradient), (momentum, variance)) in weights.zip(moments) {
                // The tiny terms keep the moments of an unused weight from going subnormal.
                let slope = std::mem::take(gradient);
                *momentum = MOMENTUM * *momentum + (1.0 - MOMENTUM) * slope + 1e-30;
                *variance += (1.0 - VARIANCE_MOMENTUM) * (slope * slope + 1e-10 - *variance);
                let moved = *weight - rate * pace * *momentum / variance.sqrt();
                *weight = moved.clamp(-limit, limit);
            }
        }
    }
}

/// Gives each weight's place here, its place in a [`Network`], and its scale there.
#[inline(always)]
fn each_weight(mut visit: impl FnMut(usize, usize, f32)) {
    for part in PARTS {
        let scale = (1 << part.bits) as f32;
        if part.is_paired {
            for (row, column) in
                (0..part.rows).flat_map(|row| (0..part.width).map(move |at| (row, at)))
            {
                let stored = (row & !1) * part.width + 2 * column + row % 2;
                visit(
                    part.start + row * part.width + column,
                    part.start + stored,
                    scale,
                );
            }
        } else {
            (part.start..part.end()).for_each(|at| visit(at, at, scale));
        }
    }
}
