//! The steps that led to a position.

use super::{Edit, Seat};
use crate::board::{Color, Point};

/// One step of [`Game::history`](crate::Game::history).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Entry {
    /// A player put down a stone.
    #[non_exhaustive]
    Place {
        /// Who placed it.
        seat: Seat,
        /// Its colour.
        color: Color,
        /// Where.
        point: Point,
    },
    /// A player gave up.
    #[non_exhaustive]
    Resign {
        /// Who.
        seat: Seat,
    },
    /// The host stepped in.
    #[non_exhaustive]
    Edit {
        /// What it did.
        edit: Edit,
    },
}
