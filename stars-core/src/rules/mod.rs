//! What is allowed and what it is worth.

mod builder;
mod options;
mod power_up;
mod presets;
mod scoring;

pub use builder::RulesError;
#[cfg(feature = "serde")]
pub(crate) use options::Options;
pub use options::{Rules, RulesBuilder};
pub use power_up::PowerUp;
pub(crate) use power_up::Stock;
pub use scoring::{EndBonus, Levels, Scoring};
