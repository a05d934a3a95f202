//! Saved games and replays, and the checks on loading one.

mod body;
mod check;
mod stored;
mod v1;

pub use check::LoadError;
pub use stored::{Save, SavedReplay};
