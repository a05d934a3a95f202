//! The pace of a bot.

use std::time::Duration;

use tetris_core::{Driver, Rules, Strength};

/// A bot that presses about so many keys in a second.
pub fn driver(strength: Strength, rules: &Rules, presses_per_second: u16) -> Driver {
    let ticks = rules.ticks_in(Duration::from_secs(1) / presses_per_second.into());
    Driver::new(strength, ticks.try_into().unwrap_or(u8::MAX))
}
