//! The tests of `stars-core`, through its public API alone.

mod fixtures;
mod generate;
mod mirror;
mod twin;

mod allocation;
mod board;
mod clock;
mod dealing;
mod edits;
mod pitfalls;
mod play;
mod popping;
mod rules;
mod setup;
