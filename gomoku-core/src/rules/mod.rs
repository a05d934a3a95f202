//! Presets and options, and what they make of a position: wins, renju's forbidden moves, openings.

mod allowance;
mod builder;
mod error;
mod forbidden;
mod foul;
mod foul_set;
mod judge;
mod opening;
mod options;
mod presets;
mod shape;
mod time_control;
mod win;
mod win_rule;

pub(crate) use allowance::Allowance;
pub use error::RulesError;
pub use foul::Foul;
pub(crate) use opening::{MOST_OFFERS, Task, Turn};
pub use opening::{Opening, ParseOpeningError, Stage, Zone};
pub use options::{Rules, RulesBuilder};
pub use time_control::{ParseTimeControlError, TimeControl};
pub use win_rule::WinRule;
#[cfg(feature = "serde")]
pub(crate) use {foul_set::FoulSet, options::Options};
