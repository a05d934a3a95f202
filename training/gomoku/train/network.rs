//! The bot's network in floating point, with its gradient.

use std::array;
use std::iter::zip;

use gomoku_core::bot::training::{
    CLASSES, DISTANCES, FEATURES, HEAD, HIDDEN, INPUTS, ROW, SUM_DIVISOR,
};

use crate::samples::{Sample, logistic};

/// Where the parts of a head start.
pub const SCORE: usize = HIDDEN * (INPUTS + 1);
const POLICY: usize = SCORE + HIDDEN + 1;
pub const BY_DISTANCE: usize = POLICY + FEATURES * (HIDDEN + 1);

/// The policy's loss counts this much beside the score's.
const POLICY_SHARE: f32 = 0.12;

pub type Row = [f32; ROW];
pub type Head = [f32; HEAD];

/// The weights as the bot reads them, or their gradient.
#[derive(Clone)]
pub struct Network {
    /// By role and then class.
    pub rows: Vec<Row>,
    pub heads: Vec<Head>,
}

/// Sums over samples.
#[derive(Clone, Copy, Debug, Default)]
pub struct Loss {
    pub samples: f32,
    pub squared_error: f32,
    pub choices: f32,
    pub surprise: f32,
}

pub fn add_scaled(sums: &mut [f32], values: &[f32], factor: f32) {
    zip(sums, values).for_each(|(sum, value)| *sum += factor * value);
}

/// In eight lanes, which the compiler may not arrange by itself.
#[inline(always)]
fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in zip(left.chunks_exact(8), right.chunks_exact(8)) {
        (0..8).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    lanes.iter().sum()
}

/// The output of the unit whose weights and bias start at `place`.
#[inline(always)]
fn output<const N: usize>(head: &Head, place: usize, inputs: &[f32; N]) -> f32 {
    dot(&head[place..place + N], inputs) + head[place + N]
}

/// Adds what the `error` of that unit's output means for its weights and for its inputs.
#[inline(always)]
fn blame<const N: usize>(
    head: &Head,
    gradient: &mut Head,
    place: usize,
    inputs: &[f32; N],
    error: f32,
    input_errors: &mut [f32; N],
) {
    add_scaled(&mut gradient[place..place + N], inputs, error);
    gradient[place + N] += error;
    add_scaled(input_errors, &head[place..place + N], error);
}

impl Network {
    /// Adds the sample's loss to `loss`, and its gradient to `gradient`.
    pub fn learn(&self, sample: &Sample, gradient: &mut Self, loss: &mut Loss) {
        let row_of = |point: usize, side: usize| {
            usize::from(sample.roles[side]) * CLASSES
                + usize::from(sample.points[point].classes[side])
        };
        let role = usize::from(sample.roles[0]);
        let (head, head_gradient) = (&self.heads[role], &mut gradient.heads[role]);

        let mut sums = [0.0; INPUTS];
        let mut features = vec![[0.0; INPUTS]; sample.points.len()];
        for (point, features) in features.iter_mut().enumerate() {
            let (own, other) = (&self.rows[row_of(point, 0)], &self.rows[row_of(point, 1)]);
            for index in 0..FEATURES {
                features[index] = positive(own[index] + other[FEATURES + index]);
                features[FEATURES + index] = positive(own[FEATURES + index] + other[index]);
            }
            add_scaled(&mut sums, features, 1.0 / SUM_DIVISOR as f32);
        }
        let hidden: [f32; HIDDEN] =
            array::from_fn(|unit| positive(output(head, unit * (INPUTS + 1), &sums)));
        let error = logistic(output(head, SCORE, &hidden)) - sample.win_chance;
        loss.samples += 1.0;
        loss.squared_error += error * error;
        let mut hidden_errors = [0.0; HIDDEN];
        blame(
            head,
            head_gradient,
            SCORE,
            &hidden,
            error,
            &mut hidden_errors,
        );

        let policy_unit = |unit: usize| POLICY + unit * (HIDDEN + 1);
        let by_distance = |point: usize, age: usize| {
            BY_DISTANCE
                + age * DISTANCES * DISTANCES
                + usize::from(sample.points[point].distances[age])
        };
        let taste: [f32; FEATURES] =
            array::from_fn(|unit| output(head, policy_unit(unit), &hidden));
        let rank = |point: usize| {
            let plain = |side: usize| {
                self.rows[row_of(point, side)][INPUTS + side] + head[by_distance(point, side)]
            };
            dot(&taste, &features[point][..FEATURES]) + plain(0) + plain(1)
        };
        let rank_errors = softmax_errors((0..sample.moves).map(rank).collect(), loss);
        let mut taste_errors = [0.0; FEATURES];
        for (point, &error) in rank_errors.iter().enumerate() {
            add_scaled(&mut taste_errors, &features[point][..FEATURES], error);
            for side in 0..2 {
                gradient.rows[row_of(point, side)][INPUTS + side] += error;
                head_gradient[by_distance(point, side)] += error;
            }
        }
        for (unit, error) in taste_errors.into_iter().enumerate() {
            blame(
                head,
                head_gradient,
                policy_unit(unit),
                &hidden,
                error,
                &mut hidden_errors,
            );
        }

        let mut sum_errors = [0.0; INPUTS];
        for unit in (0..HIDDEN).filter(|&unit| hidden[unit] > 0.0) {
            blame(
                head,
                head_gradient,
                unit * (INPUTS + 1),
                &sums,
                hidden_errors[unit],
                &mut sum_errors,
            );
        }
        let sum_errors = sum_errors.map(|error| error / SUM_DIVISOR as f32);
        for (point, features) in features.iter().enumerate() {
            let mut errors = sum_errors;
            add_scaled(
                &mut errors[..FEATURES],
                &taste,
                rank_errors.get(point).copied().unwrap_or(0.0),
            );
            zip(&mut errors, features)
                .for_each(|(error, &feature)| *error = if feature > 0.0 { *error } else { 0.0 });
            add_scaled(&mut gradient.rows[row_of(point, 0)][..INPUTS], &errors, 1.0);
            let other = &mut gradient.rows[row_of(point, 1)];
            add_scaled(&mut other[..FEATURES], &errors[FEATURES..], 1.0);
            add_scaled(&mut other[FEATURES..INPUTS], &errors[..FEATURES], 1.0);
        }
    }
}

#[inline(always)]
fn positive(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// The gradient of the cross-entropy for each of `ranks`, where the first is the right choice.
fn softmax_errors(mut ranks: Vec<f32>, loss: &mut Loss) -> Vec<f32> {
    let Some(top) = ranks.iter().copied().reduce(f32::max) else {
        return ranks;
    };
    let right = ranks[0] - top;
    // Far below the top, the chance would only cost time.
    ranks.iter_mut().for_each(|rank| {
        *rank = if *rank < top - 12.0 {
            0.0
        } else {
            libm::expf(*rank - top)
        }
    });
    let total: f32 = ranks.iter().sum();
    loss.choices += 1.0;
    loss.surprise += libm::logf(total) - right;
    ranks
        .iter_mut()
        .for_each(|rank| *rank *= POLICY_SHARE / total);
    ranks[0] -= POLICY_SHARE;
    ranks
}
