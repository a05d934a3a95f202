//! Who plays in a match.

use std::fs;

use gomoku_core::bot::training::{Effort, custom_bot, embedded_weights};
use gomoku_core::{Action, Bot, Game, Strength};

use crate::common::{Failure, Weights, about, keep_weights};

/// About a tenth of a second.
const MOST_STEPS: u32 = 300;

pub trait Player {
    fn begin(&mut self, game: &Game, seed: u64) -> Result<(), Failure>;
    fn choose(&mut self, game: &Game) -> Result<Action, Failure>;
    /// Follows each move, off the clock.
    fn rest(&mut self) {}
}

/// Our bot, limited by steps and not by a clock, so that the load of the machine changes nothing.
pub struct OwnBot {
    effort: Effort,
    weights: Weights,
    bot: Option<Bot>,
}

impl OwnBot {
    /// `changes` are words such as `steps=20`.
    pub fn new<'a>(
        strength: Strength,
        changes: impl Iterator<Item = &'a str>,
    ) -> Result<Self, Failure> {
        let mut bot = Self {
            effort: Effort::of(strength),
            weights: embedded_weights(),
            bot: None,
        };
        bot.effort.steps = bot.effort.steps.min(MOST_STEPS);
        for word in changes {
            bot.change(word)
                .map_err(|error| format!("{word}: {error}"))?;
        }
        Ok(bot)
    }

    fn change(&mut self, word: &str) -> Result<(), Failure> {
        match word.split_once('=') {
            Some(("steps", steps)) => self.effort.steps = steps.parse()?,
            Some(("rounds", rounds)) => self.effort.rounds = rounds.parse::<u8>()?.into(),
            Some(("noise", noise)) => self.effort.noise = noise.parse::<u16>()?.min(10_000),
            Some(("oversight", share)) => self.effort.oversight = share.parse()?,
            Some(("weights", path)) => {
                self.weights =
                    keep_weights(fs::read(path).map_err(|error| about(path.as_ref(), error))?)?
            }
            _ => {
                return Err(
                    "a bot takes steps=N, rounds=N, noise=N, oversight=N and weights=FILE".into(),
                );
            }
        }
        Ok(())
    }
}

impl Player for OwnBot {
    fn begin(&mut self, game: &Game, seed: u64) -> Result<(), Failure> {
        self.bot = Some(custom_bot(game, self.effort, seed, self.weights));
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Action, Failure> {
        let bot = self.bot.as_mut().ok_or("no game has begun")?;
        bot.restart(game);
        Ok(bot.finish().ok_or("the game is over")?.action())
    }
}
