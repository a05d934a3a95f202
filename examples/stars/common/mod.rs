//! What the stars frontends and tools share.

mod animation;
#[cfg(not(target_arch = "wasm32"))]
pub mod board_file;
mod words;

pub use animation::{Animation, BURST_TIME, HANG_TIME, HURRY, Sprite};
pub use words::{countdown, refusal, tally};
