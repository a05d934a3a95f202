//! Runs the bot a slice at a time, so that no frame waits for it.

use std::time::{Duration, Instant};

use gomoku_core::{Action, Bot, Game, Strength};

/// The part of a frame that the search may take.
const SLICE: Duration = Duration::from_millis(10);

/// Even an obvious move takes this long, so that the player sees one thing happen at a time.
const PAUSE: Duration = Duration::from_millis(250);

pub struct Thinker {
    bot: Bot,
    limit: Duration,
    /// When the search under way began.
    began: Option<Instant>,
}

impl Thinker {
    pub fn new(game: &Game, strength: Strength, limit: Duration) -> Self {
        Self {
            bot: Bot::new(game, strength),
            limit,
            began: None,
        }
    }

    /// Drops the search under way. Call it whenever the game changes.
    pub fn forget(&mut self) {
        self.began = None;
    }

    /// Searches for one slice, and gives the action once it is settled.
    pub fn think(&mut self, game: &Game) -> Option<Action> {
        let began = *self.began.get_or_insert_with(|| {
            self.bot.restart(game);
            Instant::now()
        });
        let slice = Instant::now();
        while slice.elapsed() < SLICE && self.bot.step() {}
        let wait = if self.bot.is_finished() {
            PAUSE.min(self.limit)
        } else {
            self.limit
        };
        if began.elapsed() < wait {
            return None;
        }
        self.forget();
        self.bot.best().map(|plan| plan.action())
    }
}
