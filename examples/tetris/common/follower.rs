//! What is kept from one seat's events: its statistics, and the name of its last clear.

use std::time::Duration;

use tetris_core::{Action, Events, Game, Input, Stats};

use super::words;

const CALLOUT_FOR: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub struct Follower {
    stats: Stats,
    callout: Vec<String>,
    age: Duration,
}

impl Follower {
    pub fn new(game: &Game) -> Self {
        Self {
            stats: Stats::new(game),
            callout: Vec::new(),
            age: Duration::ZERO,
        }
    }

    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    /// One for each line of a narrow column, and how much of their time is over, from 0 to 1.
    pub fn callout(&self) -> (&[String], f32) {
        (&self.callout, self.age.div_duration_f32(CALLOUT_FOR))
    }

    pub fn tick(&mut self, input: Input, events: &Events) {
        self.stats.tick(input, events);
        self.call_out(events);
    }

    pub fn apply(&mut self, action: Action, events: &Events) {
        self.stats.apply(action, events);
        self.call_out(events);
    }

    /// For events that no key of this seat caused.
    pub fn edit(&mut self, events: &Events) {
        self.stats.edit(events);
        self.call_out(events);
    }

    /// The trainer has gone back to `game`.
    pub fn take_back(&mut self, game: &Game) {
        self.stats.continue_from(game);
        (self.callout, self.age) = (vec!["Again".into()], Duration::ZERO);
    }

    pub fn fade(&mut self, elapsed: Duration) {
        self.age = CALLOUT_FOR.min(self.age + elapsed);
        if self.age == CALLOUT_FOR {
            self.callout.clear();
        }
    }

    fn call_out(&mut self, events: &Events) {
        if let Some(words) = events
            .iter()
            .map(words::callout)
            .rfind(|words| !words.is_empty())
        {
            (self.callout, self.age) = (words, Duration::ZERO);
        }
    }
}
