//! The screen, the keys and the bots that `tetris` and `tetris_online` share.

pub mod callout;
pub mod keys;
pub mod pace;
pub mod seat;
pub mod table;
pub mod tiles;
pub mod view;
