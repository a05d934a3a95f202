//! Runs a game in the terminal, keeps its files, and shows its replays.

mod app;
mod keyboard;
mod play;
mod screen;
mod session;
mod viewer;
mod widgets;

use std::hash::{BuildHasher, RandomState};

pub use app::{App, UserInput};
pub use play::{Record, Recorded, play};
pub use session::run;
pub use viewer::{Caption, Picture, watch};
pub use widgets::{banner, key_help};

/// A seed for a player who chose none, short enough to note down.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}
