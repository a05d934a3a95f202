//! The learned weights: a small integer network over the patterns of the empty points.
//!
//! A point's two patterns each look up a row. The rows' sum, cut off at 0, is the point's features
//! as each colour sees them. Their sums over the board go through one hidden layer to the score,
//! and to a vector that, multiplied by a point's features, ranks a move there.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, iter};

use wide::{i16x8, i32x4};

use super::cell::Cell;
use super::cross::CLASSES;
use super::score::{LOGIT, MOST_LIKELY};
use crate::board::Color;
use crate::rules::Rules;

/// The features of a point, as one colour sees them.
pub const FEATURES: usize = 16;
/// The features of both colours.
pub const INPUTS: usize = 2 * FEATURES;
/// The width of the hidden layer.
pub const HIDDEN: usize = 32;
/// The policy tells distances from the last two moves apart up to one less than this.
pub const DISTANCES: usize = 6;
/// A feature of 1.
pub const FEATURE_ONE: i32 = 64;
/// The hidden layer takes the sums of the features divided by this.
pub const SUM_DIVISOR: i32 = 8;
/// Each has weights of its own; see [`role`].
pub const ROLES: usize = 3;

/// The numbers for one class: features for its own colour and for the other, then the rank of a
/// move there by its own colour and by the other.
pub const ROW: usize = INPUTS + 2;
/// The numbers after the rows. A unit is its weights and then its bias: first the hidden layer's,
/// then the score's, then the policy's. The ranks by distance come last.
pub const HEAD: usize =
    HIDDEN * (INPUTS + 1) + (1 + FEATURES) * (HIDDEN + 1) + 2 * DISTANCES * DISTANCES;
const ROLE_BYTES: usize = 2 * (CLASSES * ROW + HEAD);
/// The length of a file of weights: for each role its rows and its head, as little-endian `i16`.
/// All but the features are in units of 1 / [`LOGIT`].
pub const WEIGHT_BYTES: usize = ROLES * ROLE_BYTES;

/// Written by `gomoku_train`, in the `training` package.
pub(super) static WEIGHTS: &[u8; WEIGHT_BYTES] = include_bytes!("weights.bin");

/// So that an index needs no bounds check.
const PADDED_CLASSES: usize = CLASSES.next_power_of_two();

/// 0 if neither colour has fouls, 1 if `color` has, and 2 if only its opponent has.
pub fn role(rules: &Rules, color: Color) -> usize {
    match [color, color.opponent()].map(|color| rules.fouls(color).next().is_some()) {
        [true, _] => 1,
        [false, true] => 2,
        [false, false] => 0,
    }
}

/// Where the rank for so many columns and rows from a recent move stands.
pub(super) fn distance_index((columns, rows): (usize, usize)) -> usize {
    columns.min(DISTANCES - 1) * DISTANCES + rows.min(DISTANCES - 1)
}

/// Black's features and then white's. Sums wrap, here and below: only a board built for it gets
/// that far, and is merely misjudged.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Features([i16x8; INPUTS / 8]);

/// The hidden layer's view of a position.
pub(super) type Hidden = [i16x8; HIDDEN / 8];

/// A layer with 32 inputs and four times `N` outputs.
#[derive(Clone, Debug)]
struct Layer<const N: usize> {
    /// For each pair of inputs, their weights in four outputs at a time.
    weights: [[i16x8; N]; 16],
    biases: [i32x4; N],
}

impl<const N: usize> Layer<N> {
    /// Each of `units` is its weights and then its bias. Its inputs are moved round by `turn`.
    fn new(units: &[i16], turn: usize) -> Self {
        let number = |unit: usize, place: usize| units.get(unit * 33 + place).copied().unwrap_or(0);
        let weights = |pair: usize, group: usize| {
            i16x8::new(array::from_fn(|lane| {
                number(4 * group + lane / 2, (2 * pair + lane % 2 + turn) % 32)
            }))
        };
        Self {
            weights: array::from_fn(|pair| array::from_fn(|group| weights(pair, group))),
            biases: array::from_fn(|group| {
                i32x4::new(array::from_fn(|lane| number(4 * group + lane, 32).into()))
            }),
        }
    }

    /// An input of 1 is `input_one`.
    #[inline(always)]
    fn outputs(&self, inputs: &[i16x8; 4], input_one: i32) -> [i32x4; N] {
        let mut sums = [i32x4::ZERO; N];
        let pairs: &[i32; 16] = bytemuck::cast_ref(inputs);
        for (&pair, weights) in iter::zip(pairs, &self.weights) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
            for group in 0..N {
                sums[group] += weights[group].dot(pair);
            }
        }
        for (sum, &bias) in iter::zip(&mut sums, &self.biases) {
            *sum = (*sum >> input_one.ilog2()) + bias;
        }
        sums
    }
}

#[inline(always)]
fn narrowed(low: i32x4, high: i32x4) -> i16x8 {
    i16x8::from_i32x8_saturate(bytemuck::cast([low, high]))
}

/// The layers for one colour to move.
#[derive(Clone, Debug)]
struct Head {
    hidden: Layer<{ HIDDEN / 4 }>,
    score: Layer<1>,
    policy: Layer<{ FEATURES / 4 }>,
    /// For the last move and the one before, by the [offset](Cell::offset_from) from it.
    distances: [Vec<i16>; 2],
}

/// The weights for one rule set, laid out by colour.
#[derive(Clone, Debug)]
pub(super) struct Network {
    /// Black's and white's, for each class.
    rows: Vec<[Features; 2]>,
    /// For each class, by who moves and then by whose pattern it is.
    ranks: Vec<[[i16; 2]; 2]>,
    heads: [Head; 2],
}

impl Network {
    pub(super) fn new(weights: &[u8; WEIGHT_BYTES], rules: &Rules) -> Self {
        let mut rows = vec![[Features::default(); 2]; PADDED_CLASSES];
        let mut ranks = vec![[[0; 2]; 2]; PADDED_CLASSES];
        let heads = Color::ALL.map(|color| {
            let pairs = weights[role(rules, color) * ROLE_BYTES..][..ROLE_BYTES].chunks_exact(2);
            let numbers = Vec::from_iter(pairs.map(|pair| i16::from_le_bytes([pair[0], pair[1]])));
            let (by_class, head) = numbers.split_at(CLASSES * ROW);
            // The file has a colour's own numbers first, and this layout has black's.
            let (side, turn) = (color as usize, color as usize * FEATURES);
            for (class, row) in by_class.chunks_exact(ROW).enumerate() {
                let lanes =
                    |group: usize| i16x8::from_slice_unaligned(&row[(8 * group + turn) % INPUTS..]);
                rows[class][side] = Features(array::from_fn(lanes));
                (ranks[class][side][side], ranks[class][1 - side][side]) =
                    (row[INPUTS], row[INPUTS + 1]);
            }
            let (hidden, rest) = head.split_at(HIDDEN * (INPUTS + 1));
            let (score, rest) = rest.split_at(HIDDEN + 1);
            let (policy, distances) = rest.split_at(FEATURES * (HIDDEN + 1));
            let by_offset = |age: usize| {
                let ranks = &distances[age * DISTANCES * DISTANCES..];
                Cell::offset_distances()
                    .map(|distances| ranks[distance_index(distances)])
                    .collect()
            };
            Head {
                hidden: Layer::new(hidden, turn),
                score: Layer::new(score, 0),
                policy: Layer::new(policy, 0),
                distances: [by_offset(0), by_offset(1)],
            }
        });
        Self { rows, ranks, heads }
    }

    /// Updates `sums` for points whose classes change from the first pair to the second. Class 0,
    /// which has no features, stands for a point that is not empty.
    #[inline]
    pub(super) fn updated(
        &self,
        sums: &Features,
        changes: impl Iterator<Item = [[u16; 2]; 2]>,
    ) -> Features {
        let (rows, mut sums) = (&self.rows[..PADDED_CLASSES], sums.0);
        for [before, after] in changes {
            for (group, sum) in sums.iter_mut().enumerate() {
                *sum += features(rows, after, group) - features(rows, before, group);
            }
        }
        Features(sums)
    }

    pub(super) fn hidden(&self, sums: &Features, mover: Color) -> Hidden {
        let outputs = self.heads[mover as usize]
            .hidden
            .outputs(&sums.0, FEATURE_ONE * SUM_DIVISOR);
        array::from_fn(|group| {
            narrowed(outputs[2 * group], outputs[2 * group + 1]).max(i16x8::ZERO)
        })
    }

    pub(super) fn score(&self, hidden: &Hidden, mover: Color) -> i32 {
        let [outputs] = self.heads[mover as usize].score.outputs(hidden, LOGIT);
        outputs.to_array()[0].clamp(-MOST_LIKELY, MOST_LIKELY)
    }

    /// Ranks a move by its point and the classes there. `recent` has the last move and the one
    /// before.
    #[inline]
    pub(super) fn policy(
        &self,
        hidden: &Hidden,
        mover: Color,
        recent: [Option<Cell>; 2],
    ) -> impl Fn(Cell, [u16; 2]) -> i32 + use<'_> {
        let (side, head) = (mover as usize, &self.heads[mover as usize]);
        // What each feature of a point is worth to a move there.
        let [a, b, c, d] = head.policy.outputs(hidden, LOGIT);
        let taste = [narrowed(a, b), narrowed(c, d)];
        let (rows, ranks) = (&self.rows[..PADDED_CLASSES], &self.ranks[..PADDED_CLASSES]);
        let distances = [
            &head.distances[0][..Cell::OFFSETS],
            &head.distances[1][..Cell::OFFSETS],
        ];
        move |cell, classes| {
            let liking = |half: usize| taste[half].dot(features(rows, classes, 2 * side + half));
            let by_class = |owner: usize| {
                i32::from(ranks[usize::from(classes[owner]) % PADDED_CLASSES][side][owner])
            };
            let by_distance = |age: usize| {
                recent[age].map_or(0, |recent| {
                    i32::from(distances[age][cell.offset_from(recent)])
                })
            };
            let by_features = (liking(0) + liking(1)).reduce_add() >> FEATURE_ONE.ilog2();
            by_features + by_class(0) + by_class(1) + by_distance(0) + by_distance(1)
        }
    }
}

/// Eight of the features of a point with black's and white's `classes`.
#[inline(always)]
fn features(rows: &[[Features; 2]], classes: [u16; 2], group: usize) -> i16x8 {
    let row = |side: usize| rows[usize::from(classes[side]) % PADDED_CLASSES][side].0[group];
    (row(0) + row(1)).max(i16x8::ZERO)
}
