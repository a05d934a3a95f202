//! Saved games and replays, for any serde format.

mod body;
mod error;
mod stored;
mod v1;
mod values;

pub use error::LoadError;
pub use stored::{Save, SavedReplay};
