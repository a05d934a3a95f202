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
            [5144, 9286, 1808, 369, 8094, 1064, 0, 0, 0, 0],
            [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        ],
        tile: [
            [-80, 164, 77, -52, 178, -9, 0, 0, 0, 0],
            [70, 146, -47, 164, 34, -61, 0, 0, 0, 0],
            [-53, 20, 219, 23, 202, 97, 0, 0, 0, 0],
        ],
        share: [48, 192, 68],
    },
    Costs {
        bonus: [
            [1873, 1056, 491, 422, 907, 679, 0, 0, 0, 0],
            [0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
        ],
        tile: [
            [86, 73, -69, 71, -118, 24, 0, 0, 0, 0],
            [55, 58, 11, -2, 50, -2, 0, 0, 0, 0],
            [25, 47, -10, 14, -4, 40, 0, 0, 0, 0],
        ],
        share: [88, 193, 218],
    },
];
