//! How much time each player has.

use core::fmt;
use core::str::FromStr;
use core::time::Duration;

use game_support::time::{TimeText, parse_time};
use game_support::{Checksum, Fold};

/// The time that each seat gets, as the [`clock`](crate::RulesBuilder::clock) of the rules.
///
/// As text, and in a rules file, it is `5min` for sudden death, `5min+3s` for Fischer and
/// `10min+3x30s` for byo-yomi. Without units, as in `5+3`, the main time is minutes and the rest
/// seconds.
///
/// ```
/// use gomoku_core::TimeControl;
/// use std::time::Duration;
///
/// let blitz = TimeControl::fischer(Duration::from_secs(300), Duration::from_secs(3));
/// assert_eq!("5+3".parse(), Ok(blitz));
/// assert_eq!(blitz.to_string(), "5min+3s");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TimeControl {
    main: Duration,
    increment: Duration,
    periods: u8,
    period: Duration,
}

/// The text is not a time control.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a clock is written as 5min, 5min+3s (Fischer) or 10min+3x30s (byo-yomi, up to 255 periods)"
)]
#[non_exhaustive]
pub struct ParseTimeControlError;

impl TimeControl {
    /// Sudden death: `main` for the whole game.
    pub const fn sudden_death(main: Duration) -> Self {
        Self::fischer(main, Duration::ZERO)
    }

    /// Fischer: `main`, and `increment` more each time that a seat hands over the turn.
    pub const fn fischer(main: Duration, increment: Duration) -> Self {
        Self {
            main,
            increment,
            periods: 0,
            period: Duration::ZERO,
        }
    }

    /// Japanese byo-yomi: `main`, which may be zero, and then so many periods. A period starts
    /// afresh with each turn, and is lost only when it runs out.
    pub const fn byo_yomi(main: Duration, periods: u8, period: Duration) -> Self {
        Self {
            main,
            increment: Duration::ZERO,
            periods,
            period,
        }
    }

    /// The time at the start, without any periods.
    pub const fn main(self) -> Duration {
        self.main
    }

    /// What a turn adds; zero but for Fischer.
    pub const fn increment(self) -> Duration {
        self.increment
    }

    /// How many periods follow the main time; none but for byo-yomi.
    pub const fn periods(self) -> u8 {
        self.periods
    }

    /// The length of a period.
    pub const fn period(self) -> Duration {
        self.period
    }

    pub(super) fn is_playable(self) -> bool {
        match self.periods {
            0 => !self.main.is_zero() && self.period.is_zero(),
            _ => !self.period.is_zero(),
        }
    }
}

impl Fold for TimeControl {
    fn fold_into(&self, sum: &mut Checksum) {
        sum.fold(&self.main)
            .fold(&self.increment)
            .add(self.periods)
            .fold(&self.period);
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", TimeText(self.main))?;
        if self.periods > 0 || !self.period.is_zero() {
            write!(formatter, "+{}x{}", self.periods, TimeText(self.period))?;
        } else if !self.increment.is_zero() {
            write!(formatter, "+{}", TimeText(self.increment))?;
        }
        Ok(())
    }
}

impl FromStr for TimeControl {
    type Err = ParseTimeControlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let time = |text: &str, unit| match text.contains(char::is_alphabetic) {
            true => parse_time(text),
            false => parse_time(&[text, unit].concat()),
        };
        let (main, extra) = text.split_once('+').unwrap_or((text, "0"));
        let control = time(main, "min").and_then(|main| match extra.split_once(['x', 'X', '×']) {
            Some((count, period)) => Some(Self::byo_yomi(
                main,
                count.trim().parse().ok()?,
                time(period, "s")?,
            )),
            None => Some(Self::fischer(main, time(extra, "s")?)),
        });
        control.ok_or(ParseTimeControlError)
    }
}

game_support::whole_settings!(TimeControl);

#[cfg(feature = "serde")]
const _: () = {
    use serde::de::{Error, Unexpected, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    impl Serialize for TimeControl {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(self)
        }
    }

    impl<'de> Deserialize<'de> for TimeControl {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_str(Text)
        }
    }

    struct Text;

    impl Visitor<'_> for Text {
        type Value = TimeControl;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str(r#"a clock such as "5min", "5min+3s" or "10min+3x30s""#)
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<TimeControl, E> {
            (text.parse()).map_err(|_| Error::invalid_value(Unexpected::Str(text), &self))
        }
    }
};
