//! The crate's tests, through its public API.

mod allocation;
mod blocked;
mod board;
#[cfg(feature = "bot")]
mod bot;
mod checksum;
#[cfg(feature = "serde")]
mod clocks;
#[cfg(all(feature = "notation", feature = "serde"))]
mod costly;
#[cfg(feature = "serde")]
mod damage;
mod fouls;
mod games;
mod generate;
#[cfg(feature = "serde")]
mod golden;
mod judging;
#[cfg(feature = "serde")]
mod messages;
mod openings;
mod passes_and_fouls;
mod pitfalls;
mod plain_judge;
mod play;
#[cfg(feature = "bot")]
mod puzzles;
#[cfg(feature = "notation")]
mod record_samples;
#[cfg(feature = "notation")]
mod record_trees;
#[cfg(feature = "notation")]
mod records;
mod replays;
#[cfg(feature = "bot")]
mod review;
mod riding_edits;
#[cfg(feature = "serde")]
mod rules_files;
#[cfg(all(feature = "bot", feature = "serde"))]
mod samples;
#[cfg(feature = "serde")]
mod saves;
mod server;
mod setup;
#[cfg(feature = "bot")]
mod solver;
#[cfg(feature = "serde")]
mod stored_replays;
mod takeback;
mod text;
mod twin;
mod twin_game;
mod twin_opening;
#[cfg(feature = "bot")]
mod twin_solver;
#[cfg(feature = "serde")]
mod variants;
mod verify;
