#![doc = include_str!("../README.md")]
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

extern crate alloc;

mod chance;
mod checksum;
pub mod fields;
pub mod replay;
#[cfg(feature = "serde")]
pub mod save;
#[cfg(feature = "serde")]
pub mod wire;

pub use chance::Deal;
pub use checksum::{Checksum, Fold};
