//! A bot in the arena: ours, or another program.

use std::str::FromStr;
use std::thread;
use std::time::{Duration, Instant};

use examples::Failure;
use examples::tetris::tbp::client::{Client, Forfeit};
use tetris_core::{Action, Bot, Game, Rules, Strength};

/// A bot as the command line names it.
#[derive(Clone, Debug)]
pub enum Entrant {
    /// With the steps of a move, if those count in place of time.
    Ours(Strength, Option<u32>),
    Program(String),
}

impl FromStr for Entrant {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (name, steps) = text
            .split_once(':')
            .map_or((text, None), |(name, steps)| (name, Some(steps)));
        let Ok(strength) = name.parse() else {
            return Ok(Self::Program(text.into()));
        };
        let steps = steps.map(str::parse).transpose();
        let steps = steps.map_err(|_| format!("a number of steps must follow `{name}:`"))?;
        Ok(Self::Ours(strength, steps))
    }
}

/// A bot for one game.
pub enum Player {
    Ours { bot: Box<Bot>, is_timed: bool },
    Program(Box<Client>),
}

impl Entrant {
    /// A program is started anew for each game, so that a forfeit costs it only that one.
    pub fn seat(&self, game: &Game, patience: Duration) -> Result<Player, Failure> {
        Ok(match *self {
            Self::Ours(strength, steps) => {
                let (bot, is_timed) = (Bot::new(game, strength), steps.is_none());
                let unlimited = (strength == Strength::Expert).then_some(u32::MAX);
                let bot = Box::new(match steps.or(unlimited) {
                    Some(steps) => bot.with_steps(steps),
                    None => bot,
                });
                Player::Ours { bot, is_timed }
            }
            Self::Program(ref command) => {
                Player::Program(Client::launch(command, game.rules(), patience)?.into())
            }
        })
    }
}

impl Player {
    pub fn greet(&mut self, rules: &Rules) -> Result<(), Forfeit> {
        if let Self::Program(client) = self {
            client.greet(rules)?;
            client.set_suspended(true);
        }
        Ok(())
    }

    /// The actions of a turn, after so much `time` to think. Between turns it does not run.
    pub fn decide(&mut self, game: &Game, time: Duration) -> Result<Vec<Action>, Forfeit> {
        let start = Instant::now();
        match self {
            Self::Ours { bot, is_timed } => {
                bot.restart(game);
                while bot.step() && (!*is_timed || start.elapsed() < time) {}
                Ok(bot.best().iter().flat_map(|plan| plan.actions()).collect())
            }
            Self::Program(client) => {
                client.show(game);
                client.set_suspended(false);
                thread::sleep(time);
                loop {
                    if let Some(actions) = client.poll(game, Duration::from_secs(1))? {
                        client.set_suspended(true);
                        return Ok(actions);
                    }
                }
            }
        }
    }
}
