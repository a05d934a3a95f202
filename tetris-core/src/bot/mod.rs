//! A player: a search for placements, a driver that plays them by the buttons, and a coach.

mod columns;
mod driver;
mod features;
mod judge;
mod network;
mod plan;
mod playoff;
mod position;
mod reach;
mod review;
mod search;
mod shape;
mod slots;
mod strength;
mod thinker;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod tree;
mod view;

pub use driver::Driver;
pub use game_support::strength::ParseStrengthError;
pub use plan::Plan;
pub use review::{Review, ReviewedMove};
pub use strength::Strength;
pub use thinker::Bot;
