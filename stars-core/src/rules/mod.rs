//! What is allowed and what it is worth.

mod blast;
mod boosters;
mod builder;
mod by_name;
mod error;
mod goals;
mod obstacles;
mod options;
mod parts;
mod power_up;
mod presets;
mod reach;
mod resolve;
mod scoring;
#[cfg(feature = "serde")]
mod scoring_file;

pub use boosters::{BlastPoints, Boosters};
pub use error::{ObstacleFault, PieceFault, RulesError};
pub use goals::{Goal, Target};
pub use obstacles::{ObstacleType, Place, Pops};
#[cfg(feature = "serde")]
pub(crate) use options::Options;
pub use options::{Rules, RulesBuilder};
pub(crate) use parts::{Parts, SIGNS};
pub use power_up::PowerUp;
pub(crate) use power_up::Stock;
pub use scoring::{EndBonus, Levels, Scoring};
