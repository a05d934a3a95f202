//! Saves: a game, a match or a replay in a versioned form that any serde format can hold.

mod check;
mod error;
mod stored;
mod v1;

pub use error::LoadError;
pub use stored::{Save, SavedMatch, SavedMatchReplay, SavedReplay};
