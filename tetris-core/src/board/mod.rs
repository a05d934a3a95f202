//! The fast position: cells, pieces and the stack, with no score, clock or generator.

mod cell;
mod column;
mod error;
mod grid;
pub(crate) mod letters;
mod lines;
mod piece;
mod placement;
mod rows;
mod shape;
mod stack;
mod text;

pub use cell::{Cell, Tile};
pub use error::BoardError;
pub use grid::Board;
pub(crate) use grid::{MAX_ROWS, MAX_WIDTH, WIDTHS, top};
pub use piece::{Orientation, Piece, Turn};
pub use placement::{Cells, Placement};
pub use rows::Rows;
pub(crate) use shape::Shape;
pub use stack::Stack;
