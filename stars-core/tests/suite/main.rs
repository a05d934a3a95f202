//! The tests of `stars-core`, through its public API alone.

mod fixtures;
mod generate;
mod mirror;
mod twin;

mod allocation;
mod apply_with;
mod blast;
mod board;
mod checksum;
mod clock;
mod dealing;
mod display;
mod edits;
mod hint;
mod levels;
#[cfg(feature = "notation")]
mod notation;
mod pitfalls;
mod play;
mod popping;
mod power_ups;
mod replay;
mod rules;
mod setup;
mod solver;
mod variants;
mod verify;

#[cfg(feature = "serde")]
mod golden;
#[cfg(feature = "serde")]
mod loading;
#[cfg(feature = "serde")]
mod rules_file;
#[cfg(feature = "serde")]
mod saves;
