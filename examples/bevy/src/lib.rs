//! A Bevy game for each engine. Each is a plugin, and needs only the modules that it imports.

pub mod controls;
pub mod cursor;
pub mod gomoku;
pub mod shell;
pub mod stars;
pub mod tetris;
