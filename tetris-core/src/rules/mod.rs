//! Presets and options: what is allowed and what it is worth.

// First, so that the documentation of `Rules` opens with the presets.
mod presets;

mod attack;
mod clear;
mod ending;
mod error;
mod gravity;
mod handling;
#[cfg(feature = "serde")]
mod handling_wire;
mod kicks;
mod leveling;
mod lock;
mod moves;
mod options;
mod play;
mod randomizer;
mod ratio;
mod rotation;
mod scoring;
mod spin;

pub(crate) use attack::MAX_RISE;
pub use attack::{AttackTable, GarbageRule};
pub use clear::{Clear, Streak};
pub use ending::{BlockOutRule, Goal};
pub use error::RulesError;
pub use gravity::Gravity;
pub use handling::{Handling, ShiftRule, SoftDropRule};
pub use leveling::Leveling;
pub use lock::LockRule;
pub use moves::{Move, Moves, MovesIntoIter};
pub(crate) use options::{MAX_PREVIEW, Options};
pub use options::{Rules, RulesBuilder};
pub use randomizer::Randomizer;
pub(crate) use randomizer::{Bag, Memory};
pub(crate) use ratio::Factor;
pub use ratio::Ratio;
pub use rotation::RotationSystem;
pub use scoring::{Multiplier, Scoring};
pub use spin::{Spin, SpinRule};
