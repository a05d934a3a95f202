//! What the tetris frontends do alike, in a terminal or in a window.

pub mod arena;
pub mod coach;
pub mod follower;
#[cfg(feature = "window")]
pub mod gestures;
pub mod hint;
pub mod keys;
pub mod lineup;
pub mod modes;
pub mod play;
#[cfg(not(target_arch = "wasm32"))]
pub mod rules_file;
pub mod settings;
#[cfg(not(target_arch = "wasm32"))]
pub mod settings_file;
pub mod shapes;
#[cfg(not(target_arch = "wasm32"))]
pub mod stored;
mod strokes;
pub mod table;
#[cfg(not(target_arch = "wasm32"))]
pub mod tbp;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
pub mod words;
