//! The bot under a clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use examples::Failure;
use gomoku_core::{Action, Bot, Game, Rules, Strength};

/// A search gets this long even when interrupted, so that a piped script gets sound moves.
const GRACE: Duration = Duration::from_millis(250);

/// The commands to stop that have been read, but not yet reached.
#[derive(Clone, Default)]
pub struct Interrupts(Arc<AtomicUsize>);

impl Interrupts {
    pub fn raise(&self) {
        self.0.fetch_add(1, Ordering::Relaxed);
    }

    pub fn settle(&self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }

    fn are_pending(&self) -> bool {
        self.0.load(Ordering::Relaxed) > 0
    }
}

pub struct Thinker {
    bot: Bot,
    pub interrupts: Interrupts,
}

impl Thinker {
    /// Reserves the bot's tables before any turn's clock runs.
    pub fn new(interrupts: Interrupts) -> Self {
        let bot = Bot::new(&Game::new(Rules::freestyle()), Strength::Expert);
        Self { bot, interrupts }
    }

    /// The best action that is found within `time` of `start`.
    pub fn choose(
        &mut self,
        game: &Game,
        start: Instant,
        time: Duration,
    ) -> Result<Action, Failure> {
        self.bot.restart(game);
        while self.bot.step() {
            let spent = start.elapsed();
            if spent >= time || (spent >= GRACE && self.interrupts.are_pending()) {
                break;
            }
        }
        Ok(self.bot.best().ok_or("the game is over")?.action())
    }
}
