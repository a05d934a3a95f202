//! The position: tiles, groups and gravity, with no score, clock or generator.

mod bits;
mod cell;
mod cell_iter;
mod grid;
mod group;
mod links;
mod position;
#[cfg(feature = "serde")]
mod stored;
mod text;

pub use cell::{Cell, Kind};
pub use group::Group;
pub use position::{Board, BoardError};
