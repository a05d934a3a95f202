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
mod levels;
mod notation;
mod pitfalls;
mod play;
mod popping;
mod power_ups;
mod rules;
mod setup;
mod solver;
mod variants;

mod checksum;
#[cfg(feature = "serde")]
mod golden;
#[cfg(feature = "serde")]
mod loading;
mod replay;
#[cfg(feature = "serde")]
mod rules_file;
#[cfg(feature = "serde")]
mod saves;
mod verify;
