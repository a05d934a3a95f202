//! The rules once more, slow and obvious, for the engine to be compared with.

mod game;
mod grid;

pub use game::{Chance, TwinGame};
pub use grid::Grid;
