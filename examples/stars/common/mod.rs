//! What the stars frontends and tools share.

mod animation;
#[cfg(not(target_arch = "wasm32"))]
pub mod board_file;
mod course;
#[cfg(not(target_arch = "wasm32"))]
pub mod folder;
mod words;

pub use animation::{Animation, BURST_TIME, FLIGHT_TIME, Flight, HANG_TIME, Sprite, Wave};
pub use course::{Course, EXTRA_MOVES, Stage, advice, can_go_on, stars_won};
pub use words::{HURRY, countdown, name_of, piece_of, refusal, tally};
