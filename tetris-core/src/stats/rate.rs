//! A figure with two decimals.

use alloc::format;
use core::fmt;

/// A figure of [`Stats`](super::Stats), in hundredths and rounded down, so that it is the same on
/// every platform. It prints as `2.35`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rate(u64);

impl Rate {
    /// `amount` for each `unit`, or 0 while there is no unit yet.
    pub(super) fn of(amount: u128, unit: u128) -> Self {
        let hundredths = (100 * amount).checked_div(unit).unwrap_or(0);
        Self(hundredths.try_into().unwrap_or(u64::MAX))
    }

    /// A hundred times the figure.
    pub const fn hundredths(self) -> u64 {
        self.0
    }

    /// The figure, for drawing a graph.
    pub fn to_f32(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad_integral(true, "", &format!("{}.{:02}", self.0 / 100, self.0 % 100))
    }
}
