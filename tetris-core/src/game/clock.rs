//! From elapsed time to a count of ticks.

use core::time::Duration;

use crate::rules::Rules;

const NANOS_PER_SECOND: u128 = 1_000_000_000;
const DEFAULT_CATCH_UP: Duration = Duration::from_millis(250);

/// Turns elapsed time into a count of ticks, exactly: below the catch-up bound, it makes no
/// difference how the time is cut into calls.
///
/// ```
/// use std::time::Duration;
/// use tetris_core::{Rules, TickClock};
///
/// let mut clock = TickClock::new(&Rules::basic());
/// assert_eq!(clock.advance(Duration::from_millis(25)), 2);
/// assert_eq!(clock.fraction(), 0.5);
/// assert_eq!(clock.advance(Duration::from_secs(3600)), 25);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TickClock {
    // Time is counted in a unit that divides both a nanosecond and a tick.
    units_per_nano: u128,
    units_per_tick: u128,
    leftover: u128,
    catch_up: u32,
}

impl TickClock {
    /// A clock for the tick length of `rules`. One call catches up on a quarter of a second,
    /// rounded up to whole ticks.
    pub fn new(rules: &Rules) -> Self {
        let units_per_nano = u128::from(rules.tick_length().denominator());
        let units_per_tick = u128::from(rules.tick_length().numerator()) * NANOS_PER_SECOND;
        let catch_up = (DEFAULT_CATCH_UP.as_nanos() * units_per_nano).div_ceil(units_per_tick);
        Self {
            units_per_nano,
            units_per_tick,
            leftover: 0,
            catch_up: catch_up as u32,
        }
    }

    /// Sets the most ticks that one call of [`advance`](Self::advance) returns; at least 1.
    #[must_use]
    pub fn with_catch_up(mut self, max_ticks: u32) -> Self {
        self.catch_up = max_ticks.max(1);
        self
    }

    /// The ticks to run after `elapsed` more time. Whole ticks beyond the catch-up bound are
    /// forgotten, so a stall does not cost the player the game.
    #[must_use = "these ticks are due, and are not returned again"]
    pub fn advance(&mut self, elapsed: Duration) -> u32 {
        // A duration is below 2^94 ns and the factor below 2^32, so this cannot overflow.
        let units = self.leftover + elapsed.as_nanos() * self.units_per_nano;
        self.leftover = units % self.units_per_tick;
        (units / self.units_per_tick).min(self.catch_up.into()) as u32
    }

    /// The part of the next tick that has passed, from 0 and below 1, for drawing between ticks.
    pub fn fraction(&self) -> f32 {
        // Rounded down to what an `f32` holds exactly, so that it never reaches 1.
        let steps = 1 << f32::MANTISSA_DIGITS;
        (self.leftover * steps / self.units_per_tick) as f32 / steps as f32
    }
}
