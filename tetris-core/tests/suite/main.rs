//! The tests of `tetris-core`, through its public API.

mod agents;
mod allocation;
mod basic_table;
mod board;
mod bot;
mod bot_versus;
#[cfg(feature = "serde")]
mod checksum;
mod crowd;
mod custom_pieces;
#[cfg(feature = "serde")]
mod damage;
mod driver;
mod edits;
mod first_program;
#[cfg(feature = "notation")]
mod fumen;
mod garbage;
mod generate;
mod generate_later;
mod goals;
#[cfg(feature = "serde")]
mod golden;
#[cfg(feature = "serde")]
mod golden_later;
mod guideline;
mod handling;
mod helpers;
mod key_repeat;
mod kicks;
mod league;
#[cfg(feature = "serde")]
mod messages;
mod modes;
mod moves;
mod nes;
mod perfect_clears;
mod perft;
mod pieces;
mod pitfalls;
mod properties;
#[cfg(feature = "serde")]
mod replays;
mod review;
mod riding_edits;
mod rotation;
mod rules;
#[cfg(feature = "serde")]
mod rules_files;
#[cfg(feature = "serde")]
mod samples;
#[cfg(feature = "serde")]
mod saves;
mod scoring;
mod search;
mod setup;
mod stats;
#[cfg(feature = "serde")]
mod stored;
mod supply;
mod tgm;
mod time_helpers;
mod timing;
mod twin;
#[cfg(feature = "serde")]
mod verify;
mod versus;
#[cfg(feature = "serde")]
mod versus_stored;
