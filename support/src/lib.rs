#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod cell;
mod chance;
mod checksum;
mod events;
pub mod fields;
mod forms;
pub mod replay;
#[cfg(feature = "serde")]
pub mod save;
pub mod strength;
pub mod time;
#[cfg(feature = "serde")]
pub mod wire;

pub use cell::Cell;
pub use chance::Deal;
pub use checksum::{Checksum, Fold};
