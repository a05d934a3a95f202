//! The rules once more, slow and obvious, for the engine to be compared with.

mod game;
mod grid;
pub mod scoring;

pub use game::{Chance, TwinGame, View};
pub use grid::Grid;
