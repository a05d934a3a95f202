//! Points and their names.

use alloc::format;
use core::fmt;
use core::str::FromStr;

/// The side of the largest board: one column for each letter.
pub(super) const MAX_SIZE: u8 = 26;

/// A crossing of two lines: `x` from the left and `y` from the bottom, from 0.
///
/// Its name is a column letter, with none skipped, and a row number from 1. Names parse in either
/// case, and are what readable serde formats hold. A point beyond `z26` is on no board and has no
/// name: it prints and parses as `(x, y)`.
///
/// ```
/// use gomoku_core::Point;
///
/// assert_eq!("h8".parse(), Ok(Point::new(7, 7)));
/// assert_eq!(Point::new(8, 9).to_string(), "i10");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    x: u8,
    y: u8,
}

/// The text is not the name of a point.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a point is a column letter and a row from 1 to 26, such as h8")]
#[non_exhaustive]
pub struct ParsePointError;

impl Point {
    /// The point in column `x` and row `y`. A board checks whether it has that point.
    #[inline]
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// The column, from the left.
    #[inline]
    pub const fn x(self) -> u8 {
        self.x
    }

    /// The row, from the bottom.
    #[inline]
    pub const fn y(self) -> u8 {
        self.y
    }

    #[inline]
    pub(super) const fn is_within(self, size: u8) -> bool {
        self.x < size && self.y < size
    }
}

/// The letter of a column that is on a board.
pub(super) fn column_letter(x: u8) -> char {
    char::from(b'a' + x)
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { x, y } = *self;
        formatter.pad(&if self.is_within(MAX_SIZE) {
            format!("{}{}", column_letter(x), y + 1)
        } else {
            format!("({x}, {y})")
        })
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let (letter, row) = match *name.as_bytes() {
            [letter, ones @ b'1'..=b'9'] => (letter, ones - b'0'),
            [letter, tens @ b'1'..=b'9', ones @ b'0'..=b'9'] => {
                (letter, (tens - b'0') * 10 + (ones - b'0'))
            }
            _ => return nameless(name).ok_or(ParsePointError),
        };
        let point = Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), row - 1);
        point
            .is_within(MAX_SIZE)
            .then_some(point)
            .ok_or(ParsePointError)
    }
}

/// The point beyond every board that `text` spells as `(x, y)`.
fn nameless(text: &str) -> Option<Point> {
    let (x, y) = text
        .strip_prefix('(')?
        .strip_suffix(')')?
        .split_once(", ")?;
    let point = Point::new(x.parse().ok()?, y.parse().ok()?);
    (!point.is_within(MAX_SIZE)).then_some(point)
}

#[cfg(feature = "serde")]
impl serde::Serialize for Point {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            (self.x, self.y).serialize(serializer)
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Point {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return <(u8, u8)>::deserialize(deserializer).map(|(x, y)| Self::new(x, y));
        }
        let name = alloc::string::String::deserialize(deserializer)?;
        let refuse = |error| serde::de::Error::custom(format_args!("`{name:.40}`: {error}"));
        name.parse().map_err(refuse)
    }
}
