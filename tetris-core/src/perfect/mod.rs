//! Perfect clears: the ways to leave nothing on a field, and the chance that there is one.

mod error;
mod field;
mod finder;
mod memo;
mod pattern;

pub use error::{ParsePatternError, PerfectClearError};
pub use finder::PerfectClears;
pub use pattern::Pattern;
