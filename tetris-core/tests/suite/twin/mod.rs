//! The slow twin: the basic rules on a grid of letters, one cell and one tick at a time.

mod falling;
mod game;
pub mod grid;
mod keys;
pub mod reach;
mod sight;

pub use game::Twin;
pub use sight::Sight;
