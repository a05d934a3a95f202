//! The countdown.

use core::time::Duration;

use super::{Event, Events, Game, Outcome, Status};

impl Game {
    /// Lets time pass, and ends the game when the clock reaches zero.
    ///
    /// Time is kept to the nanosecond, so it does not matter how it is cut into calls. Nothing
    /// happens in a pause, between levels, after the end, or without a clock.
    ///
    /// ```
    /// use stars_core::{Game, Outcome, Rules, Status};
    /// use std::time::Duration;
    ///
    /// let mut game = Game::new(Rules::timed(), 7);
    /// game.advance(Duration::from_secs(45));
    /// assert_eq!(game.time_left(), Some(Duration::from_secs(15)));
    /// game.advance(Duration::MAX);
    /// assert_eq!(game.status(), Status::Over(Outcome::TimeUp));
    /// ```
    pub fn advance(&mut self, elapsed: Duration) -> Events {
        let mut events = Events::default();
        if let (Status::Playing, Some(left)) = (self.status, &mut self.time_left) {
            *left = left.saturating_sub(elapsed);
            self.end_if_time_is_up(&mut events);
        }
        events
    }

    /// The time on the clock, or `None` under rules without a time limit.
    pub fn time_left(&self) -> Option<Duration> {
        self.time_left
    }

    pub(super) fn end_if_time_is_up(&mut self, events: &mut Events) {
        if self.time_left == Some(Duration::ZERO) {
            self.end(Outcome::TimeUp, events);
        }
    }

    pub(super) fn add_time(&mut self, time: Duration, events: &mut Events) {
        let Some(left) = &mut self.time_left else {
            return;
        };
        let time = time.min(Duration::MAX - *left);
        if !time.is_zero() {
            *left += time;
            events.push(Event::TimeAdded { time });
        }
    }
}
