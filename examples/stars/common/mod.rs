//! What the stars frontends and tools share.

mod animation;
#[cfg(not(target_arch = "wasm32"))]
pub mod board_file;

pub use animation::*;
