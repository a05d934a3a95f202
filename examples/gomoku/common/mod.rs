//! What the gomoku frontends share: the players, the points to mark and the words to show.

mod marks;
mod puzzles;
#[cfg(not(target_arch = "wasm32"))]
mod record;
pub mod review;
mod table;
#[cfg(test)]
mod tests;
mod thinker;
pub mod words;

pub use marks::{closed_points, foul_causes, point_of};
pub use puzzles::{Goal, Puzzles};
#[cfg(not(target_arch = "wasm32"))]
pub use record::{RecordChoice, open_record};
pub use table::{Hint, Opponent, Table, Thought};
pub use thinker::Now;
