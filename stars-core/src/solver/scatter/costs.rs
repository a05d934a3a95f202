//! What each measure of a shape costs.

use core::array;

use super::shape::MEASURES;

/// A kind is saved for the largest group, or for the next largest, or is one of the rest.
pub(super) const ROLES: usize = 3;

/// The costs at one stage of a game, in 256ths.
#[derive(Clone, Copy, Debug)]
pub(super) struct Costs {
    /// For each measure of a kind, and of all tiles together, in 1,024ths of the end bonus.
    pub(super) bonus: [[i16; MEASURES]; 2],
    /// For each role and measure, in the points that one tile of the kind could earn.
    pub(super) tile: [[i16; MEASURES]; ROLES],
    /// For each role, the share of its points that a shattered kind loses.
    pub(super) share: [i16; ROLES],
}

impl Costs {
    /// Each cost combined with its like in `other`.
    pub(super) fn mixed(&self, other: &Self, mut mix: impl FnMut(i32, i32) -> i32) -> Self {
        let mut mix = |own: i16, other: i16| mix(own.into(), other.into()) as i16;
        Self {
            bonus: array::from_fn(|row| {
                array::from_fn(|at| mix(self.bonus[row][at], other.bonus[row][at]))
            }),
            tile: array::from_fn(|row| {
                array::from_fn(|at| mix(self.tile[row][at], other.tile[row][at]))
            }),
            share: array::from_fn(|role| mix(self.share[role], other.share[role])),
        }
    }
}

/// The costs on an empty board and on a full one, tuned by stochastic approximation on the scores
/// of narrow passes over random SameGame boards.
pub(super) const TUNED: [Costs; 2] = [
    Costs {
        bonus: [
            [3536, 9670, -829, -2246, 5125, 3504, -1304, -4496, 143, 48],
            [0, 0, 3511, 0, 0, 0, 0, 0, 0, 46],
        ],
        tile: [
            [-82, 133, 215, -144, 173, -142, 73, 123, -12, 48],
            [94, 185, -69, 93, 116, -127, -97, -74, 0, 10],
            [-25, 21, 211, -28, 188, 106, -61, 53, 14, 7],
        ],
        share: [30, 224, -8],
    },
    Costs {
        bonus: [
            [2347, 714, 134, 264, 1485, 2160, -107, 1590, 162, 85],
            [0, 0, 1585, 0, 0, 0, 0, 0, 0, 12],
        ],
        tile: [
            [80, 139, -74, 111, -126, 15, -48, 6, 3, -4],
            [54, 22, 43, -3, 54, -9, -13, 41, 1, -1],
            [28, 66, -4, 16, 4, 40, -21, 18, -3, -8],
        ],
        share: [63, 211, 286],
    },
];
