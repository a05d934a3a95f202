//! Finds a hint.

use stars_core::{Cell, Game};

#[derive(Clone, Copy)]
pub struct Advice {
    pub cell: Cell,
    /// The points that are known to be in reach in this level.
    pub points: Option<u64>,
}

pub struct Hint(Cell);

impl Hint {
    /// `None` if there is no move to make.
    pub fn new(game: &Game) -> Option<Self> {
        game.hint().map(Self)
    }

    /// `None` while it needs more frames.
    pub fn think(&mut self) -> Option<Advice> {
        let (cell, points) = (self.0, None);
        Some(Advice { cell, points })
    }
}
