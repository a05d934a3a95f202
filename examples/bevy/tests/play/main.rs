//! Plays each game without a window, by keys and by gamepad.

mod gomoku;
mod player;
mod stars;
mod tetris;
