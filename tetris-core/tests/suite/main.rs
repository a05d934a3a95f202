//! The tests of `tetris-core`, through its public API.

mod allocation;
mod basic_table;
mod board;
mod edits;
mod first_program;
mod generate;
mod helpers;
mod key_repeat;
mod pieces;
mod pitfalls;
mod properties;
mod rules;
mod scoring;
mod setup;
mod time_helpers;
mod timing;
mod twin;
