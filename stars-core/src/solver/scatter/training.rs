//! What the workspace's tuner needs of the solver. No part of it is promised to stay.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Scatter;
use crate::game::Game;
use crate::solver::beam::Beam;
use crate::solver::finds::{Finds, Prospect};
use crate::solver::plan::Plan;
use crate::solver::problem::Problem;

pub use super::costs::{CostTable, ROLES, STAGE_COSTS};
pub use super::shape::{MEASURES, PIECES, SPANS};

/// What a pass of so much `work` makes of a SameGame board by these `costs`, with part of the bonus
/// if it nearly clears the board.
pub fn try_costs(game: &Game, costs: &CostTable, work: u64) -> u64 {
    let problem = Problem::of(game);
    let mut random = Xoshiro256PlusPlus::seed_from_u64(game.checksum());
    let mut beam: Beam<Scatter<u16>, u16, 16> =
        Beam::new(&problem, game.board(), work, &mut random);
    beam.judge = Scatter::with_costs(&problem, costs);
    let mut finds = Finds {
        best: Plan::EMPTY,
        rival: Prospect::NONE,
    };
    while beam.advance(&problem, &mut finds).is_some() {}
    finds.rival.merit
}
