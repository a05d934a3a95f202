//! Runs the bot a slice at a time, so that no frame waits for it.

use std::time::Duration;

use gomoku_core::{Action, Bot, Game, Strength};

/// The part of a frame that the search may take.
const SLICE: Duration = Duration::from_millis(10);

/// Even an obvious move takes this long, so that the player sees one thing happen at a time.
const PAUSE: Duration = Duration::from_millis(250);

/// The time since any fixed moment. The frontend brings it, because the browser has no `Instant`.
pub type Clock = fn() -> Duration;

#[derive(Debug)]
pub struct Thinker {
    bot: Bot,
    limit: Duration,
    clock: Clock,
    /// When the search under way began.
    began: Option<Duration>,
}

impl Thinker {
    pub fn new(game: &Game, strength: Strength, limit: Duration, clock: Clock) -> Self {
        Self {
            bot: Bot::new(game, strength),
            limit,
            clock,
            began: None,
        }
    }

    /// Drops the search under way. Call it whenever the game changes.
    pub fn forget(&mut self) {
        self.began = None;
    }

    /// Searches for one slice, and gives the action once it is settled.
    pub fn think(&mut self, game: &Game) -> Option<Action> {
        let now = self.clock;
        let since = |then| now().saturating_sub(then);
        let began = *self.began.get_or_insert_with(|| {
            self.bot.restart(game);
            now()
        });
        let slice = now();
        while since(slice) < SLICE && self.bot.step() {}
        let wait = if self.bot.is_finished() {
            PAUSE.min(self.limit)
        } else {
            self.limit
        };
        if since(began) < wait {
            return None;
        }
        self.forget();
        self.bot.best().map(|plan| plan.action())
    }
}
