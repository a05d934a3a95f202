//! The time that one seat has left.

use core::fmt;
use core::time::Duration;

use crate::rules::TimeControl;

game_support::fields! {
    /// The time that a seat has left. `Display` shows it as a clock face does: `4:59`, and in
    /// byo-yomi the time in the period and the periods left, as in `0:27 (3)`.
    #[derive(Copy, Hash)]
    pub struct Clock {
        main: Duration = Duration::ZERO,
        periods: u8 = 0,
        period: Duration = Duration::ZERO,
        /// How much of the running period is gone.
        spent: Duration = Duration::ZERO,
    }
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            main: control.main(),
            periods: control.periods(),
            period: control.period(),
            spent: Duration::ZERO,
        }
    }

    /// The main time that is left.
    pub fn main(self) -> Duration {
        self.main
    }

    /// The byo-yomi periods that are left, with the one that runs.
    pub fn periods(self) -> u8 {
        self.periods
    }

    /// What is left of the period that runs, or will run next; zero if there is none.
    pub fn period(self) -> Duration {
        self.period
            .saturating_mul(self.periods.min(1).into())
            .saturating_sub(self.spent)
    }

    /// How long it can run before its seat loses: what a server sets its timer to.
    pub fn left(self) -> Duration {
        let periods = self.period.saturating_mul(self.periods.into());
        self.main.saturating_add(periods.saturating_sub(self.spent))
    }

    /// The clock once it has run for `elapsed` more. A client shows this between two views.
    #[must_use]
    pub fn after(mut self, elapsed: Duration) -> Self {
        self.spent = self.spent.saturating_add(elapsed.saturating_sub(self.main));
        self.main = self.main.saturating_sub(elapsed);
        while self.periods > 0 && self.spent >= self.period {
            self.spent -= self.period;
            self.periods -= 1;
        }
        if self.periods == 0 {
            self.spent = Duration::ZERO;
        }
        self
    }

    /// Whether play under `control` can go on from it.
    #[cfg(feature = "serde")]
    pub(super) fn fits(self, control: TimeControl) -> bool {
        let in_period = self.main.is_zero() && self.spent < self.period && self.periods > 0;
        self.period == control.period()
            && self.periods <= control.periods()
            && (self.spent.is_zero() || in_period)
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let in_byo_yomi = self.main.is_zero() && self.periods > 0;
        let shown = if in_byo_yomi {
            self.period()
        } else {
            self.main
        };
        // Rounded up, so that 0:00 means a loss.
        let seconds = shown.as_nanos().div_ceil(1_000_000_000);
        let mut face = match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => alloc::format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => alloc::format!("{hours}:{minutes:02}:{seconds:02}"),
        };
        if in_byo_yomi {
            face += &alloc::format!(" ({})", self.periods);
        }
        formatter.pad(&face)
    }
}
