//! The support crate on small made-up games. Each real game tests its own use of it.
#![cfg(feature = "serde")]

mod fields;
mod growing;
mod replays;
mod toy;
