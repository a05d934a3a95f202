//! What the gomoku frontends share: the players, the points to mark and the words to show.

mod marks;
mod table;
#[cfg(test)]
mod tests;
mod thinker;
pub mod words;

pub use marks::{closed_points, foul_causes, point_of};
pub use table::{Hint, Opponent, Table, Thought};
pub use thinker::Now;
