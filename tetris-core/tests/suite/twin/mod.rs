//! The slow twin: the rules on a grid of letters, one cell and one tick at a time. It is written
//! from the published rules of each game and from the API docs, so that it is a second opinion.

mod falling;
mod game;
mod garbage;
pub mod grid;
mod keys;
mod kicks;
mod mixes;
mod player;
pub mod reach;
mod sight;
mod versus;
mod whole_games;
mod whole_matches;
mod worth;

pub use sight::Sight;
