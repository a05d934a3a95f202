//! A time as a number and a unit, such as `90s` or `1.5min`.

use core::fmt;
use core::time::Duration;

const SECOND: u128 = 1_000_000_000;
const UNITS: [(&str, u128); 6] = [
    ("h", 3600 * SECOND),
    ("min", 60 * SECOND),
    ("s", SECOND),
    ("ms", 1_000_000),
    ("us", 1000),
    ("ns", 1),
];

/// Displays a time in the largest unit that is exact.
#[derive(Debug)]
pub struct TimeText(pub Duration);

impl fmt::Display for TimeText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let nanos = self.0.as_nanos();
        let fits = |&(_, size): &(&str, u128)| nanos >= size && nanos % size == 0;
        let (unit, size) = UNITS.into_iter().find(fits).unwrap_or(("s", SECOND));
        write!(formatter, "{}{unit}", nanos / size)
    }
}

/// The time, unless it has no unit, is finer than a nanosecond or is too long for a `Duration`.
pub fn parse_time(text: &str) -> Option<Duration> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic)?);
    let is_unit = |(name, _): &(&str, u128)| name.eq_ignore_ascii_case(unit.trim());
    let (_, size) = UNITS.into_iter().find(is_unit)?;
    let number = number.trim();
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let scale = 10_u128.checked_pow(fraction.len().try_into().ok()?)?;
    let scaled = size.checked_mul([whole, fraction].concat().parse().ok()?)?;
    let nanos = (scaled % scale == 0).then_some(scaled / scale)?;
    let seconds = (nanos / SECOND).try_into().ok()?;
    Some(Duration::new(seconds, (nanos % SECOND) as u32))
}
