//! Format 1, which is only read. Names and order are fixed for good. A live type stands in where
//! its form is the same and can only grow at the end.

mod game;
mod replay;
mod rules;
mod twins;

pub use game::{GameV1, MatchV1};
pub use replay::{MatchReplayV1, ReplayV1};
