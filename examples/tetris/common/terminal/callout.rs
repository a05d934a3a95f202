//! The name of each seat's last clear.

use std::time::Duration;

use tetris_core::Events;

use crate::tetris::name_of_clear;

const SHOWN_FOR: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub struct Callouts([Callout; 2]);

#[derive(Debug, Default)]
struct Callout {
    words: Vec<String>,
    time_left: Duration,
}

impl Callouts {
    pub fn notice(&mut self, seats: &[Events]) {
        for (callout, events) in self.0.iter_mut().zip(seats) {
            for words in events
                .iter()
                .map(name_of_clear)
                .filter(|words| !words.is_empty())
            {
                let time_left = SHOWN_FOR;
                *callout = Callout { words, time_left };
            }
        }
    }

    pub fn fade(&mut self, elapsed: Duration) {
        for callout in &mut self.0 {
            callout.time_left = callout.time_left.saturating_sub(elapsed);
            if callout.time_left.is_zero() {
                callout.words.clear();
            }
        }
    }

    /// One for each line of a narrow column.
    pub fn words(&self, seat: usize) -> &[String] {
        &self.0[seat].words
    }
}
