//! The crate's tests, through its public API.

mod allocation;
mod board;
mod checksum;
mod games;
mod generate;
mod pitfalls;
mod play;
#[cfg(feature = "serde")]
mod saves;
mod server;
mod setup;
mod text;
mod twin;
