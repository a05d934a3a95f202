//! The crate's tests, through its public API.

mod allocation;
mod board;
mod checksum;
#[cfg(feature = "serde")]
mod damage;
mod games;
mod generate;
#[cfg(feature = "serde")]
mod golden;
mod pitfalls;
mod play;
mod replays;
#[cfg(feature = "serde")]
mod rules_files;
#[cfg(feature = "serde")]
mod saves;
mod server;
mod setup;
#[cfg(feature = "serde")]
mod stored_replays;
mod text;
mod twin;
mod verify;
