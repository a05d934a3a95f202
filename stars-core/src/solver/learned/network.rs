//! The network that values a board, in integers.
//!
//! Each tile sums the rows that its [features](super::features) pick. The tiles of each class are
//! pooled by a sum, so a column's part can be kept. Two small hidden layers follow, and rows for
//! the counts join the first.

use bytemuck::{cast, cast_ref};
use wide::{i16x8, i32x4, i32x8};

use super::features::{CLASS_ROWS, CLASSES, TABLE_ROWS, TABLES, describe};
use crate::solver::columns::Column;

/// The neurons of a tile.
pub const TILE: usize = 16;
/// The neurons of the first hidden layer.
pub const FIRST: usize = 32;
/// The neurons of the second.
pub const SECOND: usize = 16;
/// The outputs, of which four are used.
pub const OUTPUTS: usize = 8;
/// The rows for counts.
pub const FACTS: usize = 328;
/// The layers have weights for each stage of a game.
pub const STAGES: usize = 7;
/// All but the rows of tiles is there twice: for SameGame and for PopStar.
pub const FAMILIES: usize = 2;
/// No neuron of a tile rises above this.
pub const TILE_CEILING: i16 = 4;
/// No hidden neuron rises above this.
pub const CEILING: i16 = 8;

/// A stretch of the weights: `rows` inputs with `width` weights each.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// The index of its first weight.
    pub start: usize,
    /// The number of inputs.
    pub rows: usize,
    /// The number of outputs.
    pub width: usize,
    /// A weight of 1 is stored as 2 to this power.
    pub bits: i32,
    /// Whether each two rows are stored interleaved, to be multiplied at once.
    #[cfg_attr(not(feature = "training"), expect(dead_code))]
    pub is_paired: bool,
}

impl Part {
    /// The index after its last weight.
    pub const fn end(self) -> usize {
        self.start + self.rows * self.width
    }

    const fn then(self, rows: usize, width: usize, bits: i32, is_paired: bool) -> Self {
        Self {
            start: self.end(),
            rows,
            width,
            bits,
            is_paired,
        }
    }
}

/// By class and feature.
pub const TILES: Part = Part {
    start: 0,
    rows: CLASSES * CLASS_ROWS,
    width: TILE,
    bits: 8,
    is_paired: false,
};
/// From the pooled tiles to the first layer, by family and stage.
pub const MIXING: Part = TILES.then(FAMILIES * STAGES * CLASSES * TILE, FIRST, 11, true);
/// By family and fact.
pub const FACT_ROWS: Part = MIXING.then(FAMILIES * FACTS, FIRST, 10, false);
/// To the second layer, by family and stage.
pub const MIDDLE: Part = FACT_ROWS.then(FAMILIES * STAGES * FIRST, SECOND, 11, true);
/// By family and stage.
pub const MIDDLE_BIAS: Part = MIDDLE.then(FAMILIES * STAGES, SECOND, 10, false);
/// To the outputs, by family and stage.
pub const LAST: Part = MIDDLE_BIAS.then(FAMILIES * STAGES * SECOND, OUTPUTS, 12, true);
/// By family and stage.
pub const LAST_BIAS: Part = LAST.then(FAMILIES * STAGES, OUTPUTS, 13, false);
/// An output of 1 is 2 to this power.
pub const OUTPUT_BITS: i32 = LAST_BIAS.bits;
/// The same for a [`Summary`], which so holds 255 tiles at their ceiling, and for one that has been damped.
const SUMMARY_BITS: i32 = 5;
const DAMPED_BITS: i32 = 7;

/// All weights, as little-endian `i16`.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Network(pub [u8; 2 * LAST_BIAS.end()]);

/// Written by `stars_train`, in the `training` package.
pub(super) static SHIPPED: Network = Network(*include_bytes!("weights.bin"));

/// The pooled tiles of some columns. Sums wrap, so that a part can be taken out again.
pub(super) type Summary = [i16x8; CLASSES * TILE / 8];
pub(super) const NO_COLUMNS: Summary = [i16x8::ZERO; CLASSES * TILE / 8];
/// The sum of the rows of some facts.
pub(super) type Facts = [i16x8; FIRST / 8];
pub(super) const NO_FACTS: Facts = [i16x8::ZERO; FIRST / 8];

/// The factor, in 65,536ths, by which the columns of so many tiles enter the first layer.
pub(super) fn damping(tiles: usize) -> i16 {
    let rescaling = 1 << (DAMPED_BITS - SUMMARY_BITS);
    (rescaling * ((1_u64 << 32) / (tiles as u64 + 80)).isqrt()) as i16
}

/// [`damping`] as the factor between the values that the integers stand for.
#[cfg(feature = "training")]
pub(super) fn exact_damping(tiles: usize) -> f32 {
    f32::from(damping(tiles)) / (65_536 << (DAMPED_BITS - SUMMARY_BITS)) as f32
}

#[inline(always)]
fn native(weights: i16x8) -> i16x8 {
    if cfg!(target_endian = "little") {
        weights
    } else {
        i16x8::new(weights.to_array().map(i16::from_le))
    }
}

#[inline(always)]
fn add<const N: usize>(sums: &mut [i16x8; N], row: &[i16x8; N]) {
    for at in 0..N {
        sums[at] += native(row[at]);
    }
}

/// Each pair of `inputs` has a row of `STRIDE` vectors, which is twice `N`.
#[inline(always)]
fn multiply<const N: usize, const STRIDE: usize>(
    inputs: &[i16x8],
    weights: &[[i16x8; STRIDE]],
    shift: i32,
) -> [i16x8; N] {
    let mut sums = [[i32x4::splat(1 << (shift - 1)); 2]; N];
    for (inputs, weights) in inputs.iter().zip(weights.chunks_exact(4)) {
        for (&pair, weights) in cast_ref::<_, [i32; 4]>(inputs).iter().zip(weights) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            for at in 0..N {
                sums[at][0] += pair.dot(native(weights[2 * at]));
                sums[at][1] += pair.dot(native(weights[2 * at + 1]));
            }
        }
    }
    let mut outputs = [i16x8::ZERO; N];
    for at in 0..N {
        outputs[at] = i16x8::from_i32x8_saturate(cast::<_, i32x8>(sums[at]) >> shift);
    }
    outputs
}

#[inline(always)]
fn activate<const N: usize>(neurons: &mut [i16x8; N], bits: i32) {
    for neuron in neurons {
        *neuron = neuron.max(i16x8::ZERO).min(i16x8::splat(CEILING << bits));
    }
}

impl Network {
    /// The weights of `part`, `N` vectors at a time.
    #[inline(always)]
    fn rows<const N: usize>(&self, part: Part) -> &[[i16x8; N]] {
        bytemuck::cast_slice(&self.0[2 * part.start..2 * part.end()])
    }

    /// The part of the middle one of three columns.
    pub(super) fn summary(&self, columns: [Column<u16>; 3]) -> Summary {
        let mut pools = [[i16x8::ZERO; TILE / 8]; CLASSES];
        describe(columns, |class, places| {
            let rows = &self.rows(TILES)[class * CLASS_ROWS..][..CLASS_ROWS];
            let mut tile = [i16x8::ZERO; TILE / 8];
            for table in 0..TABLES {
                add(
                    &mut tile,
                    &rows[table * TABLE_ROWS + usize::from(places[table])],
                );
            }
            for (pool, neuron) in pools[class].iter_mut().zip(tile) {
                *pool = pool.saturating_add(
                    neuron
                        .max(i16x8::ZERO)
                        .min(i16x8::splat(TILE_CEILING << TILES.bits)),
                );
            }
        });
        let mut summary: Summary = cast(pools);
        let shift = TILES.bits - SUMMARY_BITS;
        for sum in &mut summary {
            *sum = sum.saturating_add(i16x8::splat(1 << (shift - 1))) >> shift;
        }
        summary
    }

    /// Adds the row of a fact to the first layer.
    #[inline(always)]
    pub(super) fn add_fact(&self, first: &mut Facts, family: usize, fact: usize) {
        add(first, &self.rows(FACT_ROWS)[family * FACTS + fact]);
    }

    /// The outputs for a board. The `head` counts the stages of each family in turn.
    #[inline(always)]
    pub(super) fn outputs(
        &self,
        columns: &Summary,
        damping: i16,
        facts: &Facts,
        head: usize,
    ) -> [i16; OUTPUTS] {
        let mut pooled = *columns;
        for sum in &mut pooled {
            *sum = i16x8::mul_keep_high(*sum, i16x8::splat(damping));
        }
        const PAIRS: usize = CLASSES * TILE / 2;
        let weights = &self.rows::<{ FIRST / 4 }>(MIXING)[head * PAIRS..][..PAIRS];
        let mut first: Facts =
            multiply(&pooled, weights, DAMPED_BITS + MIXING.bits - FACT_ROWS.bits);
        for at in 0..first.len() {
            first[at] += facts[at];
        }
        activate(&mut first, FACT_ROWS.bits);
        let weights = &self.rows::<{ SECOND / 4 }>(MIDDLE)[head * FIRST / 2..][..FIRST / 2];
        let shift = FACT_ROWS.bits + MIDDLE.bits - MIDDLE_BIAS.bits;
        let mut second: [_; SECOND / 8] = multiply(&first, weights, shift);
        add(&mut second, &self.rows(MIDDLE_BIAS)[head]);
        activate(&mut second, MIDDLE_BIAS.bits);

        let weights = &self.rows::<{ OUTPUTS / 4 }>(LAST)[head * SECOND / 2..][..SECOND / 2];
        let shift = MIDDLE_BIAS.bits + LAST.bits - OUTPUT_BITS;
        let mut outputs: [_; 1] = multiply(&second, weights, shift);
        add(&mut outputs, &self.rows(LAST_BIAS)[head]);
        outputs[0].to_array()
    }
}

impl core::fmt::Debug for Network {
    fn fmt(&self, formatter: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        formatter.debug_struct("Network").finish_non_exhaustive()
    }
}
