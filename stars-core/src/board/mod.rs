//! The position: tiles and other pieces, groups and gravity, with no score, clock or generator.

mod bits;
mod cell;
mod cell_iter;
mod cell_set;
mod code;
mod column;
mod error;
mod extras;
mod fill;
mod gravity;
mod grid;
mod group;
mod groups;
mod layout;
mod links;
mod piece;
mod pieces;
mod planes;
mod position;
mod shafts;
mod signs;
#[cfg(feature = "serde")]
mod stored;
mod text;

pub(crate) use cell::neighbours;
pub use cell::{Cell, Kind};
pub(crate) use cell_set::CellSet;
pub use error::BoardError;
pub use group::Group;
pub use layout::Layout;
pub(crate) use piece::Slot;
pub use piece::{Booster, Cover, Obstacle, Piece};
pub use position::Board;
#[cfg(feature = "levels")]
pub(crate) use signs::split_rows;
