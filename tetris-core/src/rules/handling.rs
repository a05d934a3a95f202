//! How held buttons repeat.

use crate::checksum::Checksum;

/// How a player's held buttons repeat, in ticks.
///
/// A button acts when it is pressed, again after the delay (DAS), and then once every interval
/// (ARR). An interval of 0 goes straight to the obstacle. Rules suggest a handling, and
/// [`Action::SetHandling`](crate::Action::SetHandling) changes it during a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Handling {
    shift_delay: u16,
    shift_interval: u16,
    soft_drop_delay: u16,
    soft_drop_interval: u16,
}

impl Handling {
    /// The same repeat for left, right and soft drop.
    pub const fn new(delay: u16, interval: u16) -> Self {
        Self {
            shift_delay: delay,
            shift_interval: interval,
            soft_drop_delay: delay,
            soft_drop_interval: interval,
        }
    }

    /// Gives soft drop a repeat of its own.
    #[must_use]
    pub const fn with_soft_drop(mut self, delay: u16, interval: u16) -> Self {
        self.soft_drop_delay = delay;
        self.soft_drop_interval = interval;
        self
    }

    /// The ticks from a press of left or right to its first repeat.
    pub const fn shift_delay(self) -> u16 {
        self.shift_delay
    }

    /// The ticks between repeats of left or right.
    pub const fn shift_interval(self) -> u16 {
        self.shift_interval
    }

    /// The ticks from a press of soft drop to its first repeat.
    pub const fn soft_drop_delay(self) -> u16 {
        self.soft_drop_delay
    }

    /// The ticks between repeats of soft drop.
    pub const fn soft_drop_interval(self) -> u16 {
        self.soft_drop_interval
    }

    pub(crate) fn add_to(self, sum: &mut Checksum) {
        sum.add(self.shift_delay).add(self.shift_interval);
        sum.add(self.soft_drop_delay).add(self.soft_drop_interval);
    }
}
