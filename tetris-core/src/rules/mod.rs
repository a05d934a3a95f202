//! Presets and options: what is allowed and what it is worth.

// First, so that the documentation of `Rules` opens with the presets.
mod presets;
// Second, for the same reason.
mod modes;

mod attack;
mod clear;
mod custom;
mod ending;
mod entries;
mod error;
mod garbage;
mod grade;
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
mod seat;
mod spin;
mod system;

pub use attack::{AttackTable, Salvo};
pub use clear::{Clear, Streak};
pub use custom::{CustomPiece, KickTable};
pub use ending::{BlockOutRule, Goal};
pub use error::RulesError;
pub use garbage::GarbageRule;
pub(crate) use garbage::MAX_RISE;
pub use grade::{Grade, MasterCheck};
pub use gravity::Gravity;
pub use handling::{Handling, Initial, ShiftRule, SoftDropRule};
pub use leveling::Leveling;
pub use lock::LockRule;
pub(crate) use moves::MoveTable;
pub use moves::{Move, Moves, MovesIntoIter};
pub(crate) use options::{MAX_PREVIEW, Options};
pub use options::{Rules, RulesBuilder};
pub use randomizer::Randomizer;
pub(crate) use randomizer::{Bag, Memory};
pub(crate) use ratio::Factor;
pub use ratio::{Ramp, Ratio};
pub use scoring::{Multiplier, Scoring};
pub(crate) use seat::MAX_PLAYERS;
pub use seat::{Seat, Sharing, Targeting};
pub use spin::{Spin, SpinRule};
pub use system::RotationSystem;
