//! Tunes the costs by which the stars solver judges boards that its network does not know.
//!
//! The method is simultaneous perturbation: all costs are nudged at random, two narrow passes play
//! one board with the nudge and against it, and the costs move towards the better.

use std::path::PathBuf;
use std::process::ExitCode;
use std::{array, fs};

use clap::Parser;
use game_support::Deal;
use stars_core::solver::training::{
    CostTable, MEASURES, PIECES, ROLES, SPANS, STAGE_COSTS, try_costs,
};
use stars_core::{Game, Rules};

const BOARDS_PER_REPORT: u32 = 5000;
/// The work of a pass: a beam of four boards.
const WORK: u64 = 56_000;
/// How many nudges a cost moves for each point of difference, at first.
const RATE: f32 = 0.000_035;
/// The seeds of the tests and benchmarks lie below this.
const FIRST_SEED: u64 = 1 << 32;

/// Costs, each counted in its own nudges.
type Point = [[f32; STAGE_COSTS]; 2];

/// Tunes the stars solver's costs. The same options give the same costs on any machine.
#[derive(Parser)]
#[command(name = "stars_tune")]
struct Options {
    /// The file to write, at every report
    out: PathBuf,
    /// How many boards to play
    #[arg(long, default_value_t = 80_000, value_parser = clap::value_parser!(u32).range(1..))]
    boards: u32,
    /// The seed of all chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

/// The size of a nudge to the cost `at` that place of a `stage`.
fn nudge(stage: usize, at: usize) -> f32 {
    // The last two measures are sums of heights, and so far larger than the counts.
    let is_large = at % MEASURES >= MEASURES - 2;
    let size = match at / MEASURES {
        0 | 1 => [600.0, 200.0][stage],
        row if row < 2 + ROLES => [24.0, 10.0][stage],
        _ => return 24.0,
    };
    if is_large { size / 10.0 } else { size }
}

/// At first a kind only costs more the more groups and stretches of columns it lies in.
fn start() -> Point {
    let is_split = |at: usize| at / MEASURES != 1 && [PIECES, SPANS].contains(&(at % MEASURES));
    [array::from_fn(|at| if is_split(at) { 4.0 } else { 0.0 }); 2]
}

/// The costs at so many `steps` from `point` in a `direction`.
fn table(point: &Point, direction: &Point, steps: f32) -> CostTable {
    array::from_fn(|stage| {
        array::from_fn(|at| {
            let nudges = point[stage][at] + steps * direction[stage][at];
            (nudges * nudge(stage, at)).round() as i16
        })
    })
}

fn main() -> ExitCode {
    let Options { out, boards, seed } = Options::parse();
    let mut deal = Deal::new(seed, 0, 0);
    let (mut point, mut worth, mut games) = (start(), 0, 0);
    println!("boards  worth of a game");
    for board in 1..=boards {
        let seed = FIRST_SEED + u64::from(deal.below(u32::MAX));
        let game = Game::new(Rules::samegame(), seed);
        let direction = point.map(|stage| stage.map(|_| 2.0 * deal.below(2) as f32 - 1.0));
        let [with, against] =
            [1.0, -1.0].map(|steps| try_costs(&game, &table(&point, &direction, steps), WORK));
        let rate = RATE * (1.05 - board as f32 / boards as f32);
        for (cost, way) in (point.as_flattened_mut().iter_mut()).zip(direction.as_flattened()) {
            *cost += rate * way * (with as f32 - against as f32);
        }
        (worth, games) = (worth + with + against, games + 2);
        if board % BOARDS_PER_REPORT == 0 || board == boards {
            println!("{board:6}  {:15}", worth / games);
            (worth, games) = (0, 0);
            let costs = table(&point, &direction, 0.0).map(|stage| stage.map(i16::to_le_bytes));
            if let Err(cause) = fs::write(&out, costs.as_flattened().as_flattened()) {
                eprintln!("error: cannot write {}: {cause}", out.display());
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
