//! The learned value of a position: a network with one hidden layer, in whole numbers.

use core::fmt;

use bytemuck::{cast, pod_read_unaligned};
use wide::i16x16;

use super::features::{self, Aim, FEATURES};
use super::position::Position;
use crate::rules::Bag;

/// The value of one line, sent or dug.
pub const LINE: i32 = 1024;
/// The neurons of the hidden layer.
pub const HIDDEN: usize = 32;
/// What a weight of 1 is stored as.
pub const SCALE: i32 = 512;
/// A row of little-endian `i16` for each feature, and one for the output.
pub const BYTES: usize = (FEATURES + 1) * size_of::<Row>();

type Row = [i16x16; HIDDEN / 16];

/// What a line is worth one turn later, two turns later and so on, in 65,536ths. A discount is
/// interest on every cell of the stack: at a few percent the bot burns lines that it should keep.
const DISCOUNTS: [i64; 32] = {
    let mut discounts = [1 << 16; 32];
    let mut turns = 1;
    while turns < discounts.len() {
        discounts[turns] = discounts[turns - 1] * 995 / 1000;
        turns += 1;
    }
    discounts
};

/// The weights of a network, with each row in one line of the cache.
#[derive(Clone, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub struct Weights(pub [u8; BYTES]);

/// Estimates the discounted sum of the lines that are to come. `tetris_train` makes the weights.
#[derive(Clone, Copy, Eq)]
pub(super) struct Network<'a>(pub(super) &'a Weights);

static WEIGHTS: [Weights; 4] = [
    Weights(*include_bytes!("weights/guideline.bin")),
    Weights(*include_bytes!("weights/league.bin")),
    Weights(*include_bytes!("weights/cheese.bin")),
    Weights(*include_bytes!("weights/alone.bin")),
];

impl Network<'_> {
    pub(super) const GUIDELINE: Network<'static> = Network(&WEIGHTS[0]);
    pub(super) const LEAGUE: Network<'static> = Network(&WEIGHTS[1]);
    pub(super) const CHEESE: Network<'static> = Network(&WEIGHTS[2]);
    pub(super) const ALONE: Network<'static> = Network(&WEIGHTS[3]);

    #[inline]
    pub(super) fn discounted(value: i32, turns: usize) -> i32 {
        ((i64::from(value) * DISCOUNTS[turns % DISCOUNTS.len()]) >> 16) as i32
    }

    #[inline]
    pub(super) fn value(self, position: &Position, bag: Bag, aim: Aim) -> i32 {
        let (mut low, mut high) = (i16x16::ZERO, i16x16::ZERO);
        features::each(position, bag, aim, |feature| {
            let row = self.row(feature);
            (low, high) = (low + row[0], high + row[1]);
        });
        let output = self.row(FEATURES);
        let sums = low.max(i16x16::ZERO).dot(output[0]) + high.max(i16x16::ZERO).dot(output[1]);
        sums.reduce_add() / (SCALE * SCALE / LINE)
    }

    #[inline]
    fn row(self, index: usize) -> Row {
        let row: Row =
            pod_read_unaligned(&self.0.0[index * size_of::<Row>()..][..size_of::<Row>()]);
        match cfg!(target_endian = "big") {
            true => cast(cast::<_, [i16; HIDDEN]>(row).map(i16::swap_bytes)),
            false => row,
        }
    }
}

impl PartialEq for Network<'_> {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.0, other.0) || self.0 == other.0
    }
}

impl fmt::Debug for Network<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Network")
    }
}
