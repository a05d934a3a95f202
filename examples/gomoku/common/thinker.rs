//! Runs the bot a slice at a time, so that no frame waits for it.

use std::time::Duration;

use gomoku_core::{Action, Bot, Game, Strength};

/// The part of a frame that the search may take.
const SLICE: Duration = Duration::from_millis(10);

/// Even an obvious move takes this long, so that the player sees one thing happen at a time.
const PAUSE: Duration = Duration::from_millis(250);

/// A longer gap is a pause or a hidden tab, which must use up neither the time to think nor a
/// player's clock.
pub const LONGEST_FRAME: Duration = Duration::from_millis(200);

/// The time since any fixed moment. The frontend brings it, because the browser has no `Instant`.
pub type Now = fn() -> Duration;

/// Calls `step` for a part of a frame, and says whether there is more to do.
pub fn work_a_slice(now: Now, mut step: impl FnMut() -> bool) -> bool {
    let start = now();
    while step() {
        if now().abs_diff(start) >= SLICE {
            return true;
        }
    }
    false
}

#[derive(Debug)]
pub struct Thinker {
    /// Boxed, as a browser's stack has no room for many copies of it.
    bot: Box<Bot>,
    limit: Duration,
    now: Now,
    /// How long the search under way has taken, and when it last ran.
    progress: Option<(Duration, Duration)>,
}

impl Thinker {
    pub fn new(game: &Game, strength: Strength, seed: u64, limit: Duration, now: Now) -> Self {
        Self {
            bot: Box::new(Bot::with_seed(game, strength, seed)),
            limit,
            now,
            progress: None,
        }
    }

    /// Drops the search under way. Call it whenever the game changes.
    pub fn forget(&mut self) {
        self.progress = None;
    }

    /// Searches for one slice, and gives the action once it is settled.
    pub fn think(&mut self, game: &Game) -> Option<Action> {
        let now = self.now;
        let (spent, latest) = self.progress.unwrap_or_else(|| {
            self.bot.restart(game);
            (Duration::ZERO, now())
        });
        work_a_slice(now, || self.bot.step());
        let end = now();
        let spent = spent + end.abs_diff(latest).min(LONGEST_FRAME);
        self.progress = Some((spent, end));
        let limit = affordable(game).map_or(self.limit, |most| most.min(self.limit));
        let wait = if self.bot.is_finished() {
            PAUSE.min(limit)
        } else {
            limit
        };
        if spent < wait {
            return None;
        }
        self.forget();
        self.bot.best().map(|plan| plan.action())
    }
}

/// What the seat to act can spend on this turn and still last the game, if it has a clock.
fn affordable(game: &Game) -> Option<Duration> {
    let clock = game.clock(game.seat_to_act()?)?;
    let renewed = game.rules().clock()?.increment().max(clock.period());
    Some(
        (clock.main() / 25)
            .saturating_add(renewed / 2)
            .min(clock.left() / 2),
    )
}
