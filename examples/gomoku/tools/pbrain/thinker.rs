//! The bot under a clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use examples::Failure;
use gomoku_core::{Action, Bot, Game, Plan, Rules, Strength};

/// A search gets this long even with an `END` behind it, so that a piped script gets sound moves.
const GRACE: Duration = Duration::from_millis(250);

/// A command that cuts a search short.
#[derive(Clone, Copy)]
pub enum Interrupt {
    End,
    MoveNow,
}

/// How many of each have been read, but not yet reached.
#[derive(Clone, Default)]
pub struct Interrupts(Arc<[AtomicUsize; 2]>);

impl Interrupts {
    pub fn raise(&self, interrupt: Interrupt) {
        self.0[interrupt as usize].fetch_add(1, Ordering::Relaxed);
    }

    pub fn settle(&self, interrupt: Interrupt) {
        self.0[interrupt as usize].fetch_sub(1, Ordering::Relaxed);
    }

    fn stop_a_search_after(&self, spent: Duration) -> bool {
        let waits = |interrupt: Interrupt| self.0[interrupt as usize].load(Ordering::Relaxed) > 0;
        waits(Interrupt::MoveNow) || (waits(Interrupt::End) && spent >= GRACE)
    }
}

/// Takes the best plans, and the count of moves tried.
pub type Show<'a> = &'a mut dyn FnMut(&[Plan], u64);

pub struct Thinker {
    bot: Bot,
    lines: usize,
    pub interrupts: Interrupts,
}

impl Thinker {
    /// Reserves the bot's tables before any turn's clock runs.
    pub fn new(interrupts: Interrupts) -> Self {
        let bot = Bot::new(&Game::new(Rules::freestyle()), Strength::Expert);
        Self {
            bot,
            lines: 1,
            interrupts,
        }
    }

    /// The best action that is found within `time` of `start`.
    pub fn choose(
        &mut self,
        game: &Game,
        start: Instant,
        time: Duration,
    ) -> Result<Action, Failure> {
        self.analyse(game, start, time, 1, None)
    }

    /// Likewise, but it seeks so many `lines`, and shows them as they change and at the end.
    pub fn analyse(
        &mut self,
        game: &Game,
        start: Instant,
        time: Duration,
        lines: usize,
        mut show: Option<Show>,
    ) -> Result<Action, Failure> {
        self.bot.restart(game);
        if std::mem::replace(&mut self.lines, lines) != lines {
            self.bot.set_lines(lines);
        }
        let mut shown = None;
        loop {
            let goes_on = self.bot.step() && {
                let spent = start.elapsed();
                spent < time && !self.interrupts.stop_a_search_after(spent)
            };
            if let Some(show) = &mut show {
                let plans = self.bot.plans();
                let news = plans.first().map(|best| (best.depth(), best.action()));
                if std::mem::replace(&mut shown, news) != news || !goes_on {
                    show(&plans, self.bot.nodes());
                }
            }
            if !goes_on {
                return Ok(self.bot.best().ok_or("the game is over")?.action());
            }
        }
    }
}
