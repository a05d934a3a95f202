//! Saved games and replays, for any serde format.

mod body;
mod error;
mod stored;
mod v1;

pub use error::LoadError;
pub use stored::{Save, SavedReplay};
