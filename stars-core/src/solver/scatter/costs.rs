//! What each measure of a shape costs.

use core::array;

use super::shape::MEASURES;

/// A kind is saved for the largest group, or for the next largest, or is one of the rest.
pub const ROLES: usize = 3;
/// The numbers in the costs of one stage: the fields of `Costs`, in order.
pub const STAGE_COSTS: usize = (2 + ROLES) * MEASURES + ROLES;

/// The costs on an empty board and then on a full one.
pub type CostTable = [[i16; STAGE_COSTS]; 2];

/// Written by `stars_tune`, in the `training` package, as little-endian `i16`.
pub(super) fn shipped() -> CostTable {
    let bytes: [[[u8; 2]; STAGE_COSTS]; 2] = bytemuck::cast(*include_bytes!("costs.bin"));
    bytes.map(|stage| stage.map(i16::from_le_bytes))
}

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
    /// The costs on a board of a `fullness` in 256ths.
    pub(super) fn at([empty, full]: &CostTable, fullness: i32) -> Self {
        let cost = |at: usize| {
            let (empty, full) = (i32::from(empty[at]), i32::from(full[at]));
            (empty + (full - empty) * fullness / 256) as i16
        };
        let row = |row: usize| array::from_fn(|measure| cost(row * MEASURES + measure));
        Self {
            bonus: array::from_fn(row),
            tile: array::from_fn(|role| row(2 + role)),
            share: array::from_fn(|role| cost((2 + ROLES) * MEASURES + role)),
        }
    }
}
