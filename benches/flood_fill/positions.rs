//! Seeded positions from random play.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use stars_core::{Board, Cell, Game, Kind, Rules};

/// An endless supply of positions under one rule set.
pub struct Positions {
    rules: Rules,
    rng: Xoshiro256PlusPlus,
}

impl Positions {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            rng: Xoshiro256PlusPlus::seed_from_u64(1),
        }
    }

    /// A full board, up to ten pops into a game.
    pub fn in_play(&mut self) -> Board {
        let pops = self.rng.random_range(0..=10);
        self.play(pops)
    }

    /// A full board on which play ran out of moves.
    pub fn stuck(&mut self) -> Board {
        self.play(u32::MAX)
    }

    pub fn any_cell(&mut self) -> Cell {
        let x = self.rng.random_range(0..self.rules.width());
        Cell::new(x, self.rng.random_range(0..self.rules.height()))
    }

    /// Plays on a bare board, because a game would replace a stuck one at once.
    fn play(&mut self, pops: u32) -> Board {
        let min_group = self.rules.min_group();
        let mut board = Game::new(self.rules.clone(), self.rng.random())
            .board()
            .clone();
        for _ in 0..pops {
            if !board.has_group(min_group) {
                break;
            }
            while board.pop(self.any_cell(), min_group).is_none() {}
            for cell in board.cells() {
                if board.get(cell).is_none() {
                    let tile = Kind::new(self.rng.random_range(0..self.rules.kinds()));
                    board.set(cell, tile).expect("the cell is the board's own");
                }
            }
        }
        board
    }
}
