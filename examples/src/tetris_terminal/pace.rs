//! From real time to ticks.

use std::time::Duration;

use tetris_core::{Driver, Rules, Strength};

/// The nearest whole number of ticks. Its arithmetic is exact, so two machines agree on it.
pub fn ticks_in(time: Duration, rules: &Rules) -> u64 {
    let tick = rules.tick_duration().as_nanos();
    ((time.as_nanos() + tick / 2) / tick) as u64
}

/// A bot that presses about so many keys in a second.
pub fn driver(strength: Strength, rules: &Rules, presses_per_second: u16) -> Driver {
    let ticks = ticks_in(Duration::from_secs(1) / presses_per_second.into(), rules);
    Driver::new(strength, ticks.try_into().unwrap_or(u8::MAX))
}
