//! The screen and the keys that `tetris` and `tetris_online` share.

pub mod keys;

mod rivals;
pub mod seat;
pub mod tiles;
pub mod view;
