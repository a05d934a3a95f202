//! Who plays: the keyboard or a bot in the first seat, and bots in the others.

use std::time::Duration;

use tetris_core::{Driver, Rules, Strength};

#[derive(Clone, Copy, Debug)]
pub struct Lineup {
    /// `None` for the keyboard.
    pub own_bot: Option<Strength>,
    pub opponents: Strength,
    /// At least 1.
    pub presses_per_second: u16,
}

impl Default for Lineup {
    fn default() -> Self {
        Self {
            own_bot: None,
            opponents: Strength::default(),
            presses_per_second: 5,
        }
    }
}

impl Lineup {
    pub fn bot(&self, seat: usize) -> Option<Strength> {
        if seat == 0 {
            self.own_bot
        } else {
            Some(self.opponents)
        }
    }

    /// All seats get the same pieces, so a crowd at one pace would play as one. From the third seat
    /// on, a press takes from 0.6 to 1.6 times as long.
    pub fn driver(&self, seat: usize, rules: &Rules) -> Option<Driver> {
        let percent = if seat < 2 {
            100
        } else {
            60 + 37 * seat as u32 % 101
        };
        let press = Duration::from_secs(1) * percent / 100 / self.presses_per_second.into();
        let ticks = rules.ticks_in(press).try_into().unwrap_or(u32::MAX);
        Some(Driver::new(self.bot(seat)?, 2).with_ticks_per_press(ticks))
    }
}
