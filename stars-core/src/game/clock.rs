//! The countdown.

use core::time::Duration;

use super::event::Event;
use super::events::Events;
use super::play::Game;
use super::status::{Outcome, Status};

/// Bounds the time that one frame takes off the clock, so that a stall, such as a hidden browser
/// tab or a closed lid, does not cost the player the game.
///
/// ```
/// use stars_core::{FrameClock, Game, Rules};
/// use std::time::Duration;
///
/// let (mut game, clock) = (Game::new(Rules::timed(), 7), FrameClock::new());
/// game.advance(clock.advance(Duration::from_secs(3600)));
/// assert_eq!(game.time_left(), Some(Duration::from_millis(59_750)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FrameClock {
    catch_up: Duration,
}

impl FrameClock {
    /// A clock that catches up on a quarter of a second in one frame.
    pub const fn new() -> Self {
        let catch_up = Duration::from_millis(250);
        Self { catch_up }
    }

    /// Sets the most time that one frame counts for; at least a millisecond.
    #[must_use]
    pub fn with_catch_up(self, most: Duration) -> Self {
        let catch_up = most.max(Duration::from_millis(1));
        Self { catch_up }
    }

    /// The time to give [`Game::advance`] for a frame that took `elapsed`. What is beyond the
    /// catch-up bound is forgotten.
    #[must_use = "this time is due to the game"]
    pub fn advance(&self, elapsed: Duration) -> Duration {
        elapsed.min(self.catch_up)
    }
}

impl Default for FrameClock {
    fn default() -> Self {
        Self::new()
    }
}

impl Game {
    /// Lets time pass, and ends the game when the clock reaches zero.
    ///
    /// Time is kept to the nanosecond, so it does not matter how it is cut into calls. Nothing
    /// happens in a pause, between levels, after the end, or without a clock. In a game loop, pass
    /// each frame's time through a [`FrameClock`].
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
        if let (Status::Playing, Some(left)) = (self.state.status, &mut self.state.time_left) {
            *left = left.saturating_sub(elapsed);
            self.end_if_time_is_up(&mut events);
        }
        events
    }

    pub(super) fn end_if_time_is_up(&mut self, events: &mut Events) {
        if self.state.time_left == Some(Duration::ZERO) {
            self.end(Outcome::TimeUp, events);
        }
    }

    pub(super) fn add_time(&mut self, time: Duration, events: &mut Events) {
        if let Some(event) = self.wind_clock(time) {
            events.push(event);
        }
    }

    /// Puts time on the clock, and gives the event for it if the clock gained any.
    pub(super) fn wind_clock(&mut self, time: Duration) -> Option<Event> {
        let left = self.state.time_left.as_mut()?;
        let time = time.min(Duration::MAX - *left);
        *left += time;
        (!time.is_zero()).then_some(Event::TimeAdded { time })
    }
}
