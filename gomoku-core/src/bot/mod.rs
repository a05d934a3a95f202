//! A player for every rule set and opening, a solver for forced wins, puzzles and game review.

mod alpha_beta;
mod candidates;
mod cell;
mod color_rules;
mod cross;
mod evaluation;
mod move_ordering;
mod network;
mod node;
mod plan;
mod player;
mod position;
mod puzzle;
mod query;
mod random;
mod review;
mod root;
mod score;
mod selectivity;
mod shape;
mod solver;
mod spot;
mod strength;
mod task;
mod threats;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod transposition;
mod variation;
mod vcf;

pub use game_support::strength::ParseStrengthError;
pub use plan::Plan;
pub use player::Bot;
pub use puzzle::{Puzzle, PuzzleError, PuzzleGenerator};
pub use review::{Review, ReviewedMove};
pub use solver::{Defences, Solver, Threats, Verdict};
pub use strength::Strength;
