//! What the trainer and the arena share: chance, files of weights, and random openings.

use std::path::Path;

use gomoku_core::bot::training::WEIGHT_BYTES;
use gomoku_core::{Action, Bot, Game, Plan, Point, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub type Failure = Box<dyn std::error::Error>;
pub type Weights = &'static [u8; WEIGHT_BYTES];

/// Weights for a bot, which keeps them for as long as the program runs.
pub fn keep_weights(bytes: Vec<u8>) -> Result<Weights, Failure> {
    let length = bytes.len();
    let weights = Weights::try_from(&*bytes.leak());
    Ok(weights.map_err(|_| format!("weights take {WEIGHT_BYTES} bytes, not {length}"))?)
}

/// Names the file in an error about it.
pub fn about(path: &Path, error: impl std::fmt::Display) -> Failure {
    format!("{}: {error}", path.display()).into()
}

/// The same numbers from a seed on every platform.
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Each `stream` of a seed is unrelated to the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let first = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
        Self(Xoshiro256PlusPlus::seed_from_u64(first ^ stream))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}

/// So many random `stones` in a patch of 6 x 6, which is at least `margin` points from the edges.
pub fn random_opening(rules: &Rules, stones: usize, margin: usize, dice: &mut Dice) -> Game {
    const PATCH: usize = 6;
    let room = (usize::from(rules.size()) + 1).saturating_sub(PATCH + 2 * margin);
    let corner = [(); 2].map(|()| margin + dice.below(room));
    let mut game = Game::new(rules.clone());
    while game.moves_played().count() < stones {
        let [x, y] = corner.map(|low| (low + dice.below(PATCH)) as u8);
        // A point that is taken is simply drawn again.
        _ = game.apply(Action::Place(Point::new(x, y)));
    }
    game
}

/// The bot's plan after at most so many further `steps`, in a game that is not over.
pub fn think(bot: &mut Bot, steps: u32) -> Plan {
    _ = (0..steps).all(|_| bot.step());
    bot.best().expect("the game goes on")
}
