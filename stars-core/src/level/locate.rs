//! Reading either format, and finding the line of a key in it.

use alloc::string::{String, ToString};
use core::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, Visitor};

use super::error::{LevelError, LevelFault};

/// Reads JSON or TOML, with the line of any error.
pub(super) fn parse<'de, S: DeserializeSeed<'de>>(
    text: &'de str,
    seed: S,
) -> Result<S::Value, LevelError> {
    let unreadable = |line, reason: &str| {
        let reason = reason.trim_end().into();
        let fault = LevelFault::Unreadable { reason };
        LevelError { line, fault }
    };
    if text.trim_start().starts_with('{') {
        let mut json = serde_json::Deserializer::from_str(text);
        let value = seed
            .deserialize(&mut json)
            .and_then(|value| json.end().map(|()| value));
        value.map_err(|error| {
            let message = error.to_string();
            let reason = message
                .rsplit_once(" at line ")
                .map_or(&*message, |(reason, _)| reason);
            unreadable(Some(error.line()), reason)
        })
    } else {
        let value = toml::Deserializer::parse(text).and_then(|toml| seed.deserialize(toml));
        value.map_err(|error| {
            let line = error.span().map(|span| line_at(text, span.start));
            unreadable(line, error.message())
        })
    }
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

/// The line of the key at the end of `path`, in a text that has been read before. Formats tell
/// lines only in errors, so this reads it again and fails there.
pub(super) fn line_of_key(text: &str, path: &[&str]) -> Option<usize> {
    parse(text, FailAt(path)).err()?.line
}

/// The line of row number `row`, from 1, of the board that has these `rows`.
pub(super) fn line_of_row(text: &str, rows: &[String], row: usize) -> Option<usize> {
    let key_line = line_of_key(text, &["board"])?;
    let before: usize = text
        .split_inclusive('\n')
        .take(key_line - 1)
        .map(str::len)
        .sum();
    let mut start = before + text[before..].find("board")?;
    let mut end = start + "board".len();
    for words in rows.iter().take(row) {
        // A row with an escape in it is not in the text as it reads.
        let Some(found) = text[end..].find(words.as_str()) else {
            return Some(key_line);
        };
        (start, end) = (end + found, end + found + words.len());
    }
    Some(line_at(text, start))
}

struct FailAt<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for FailAt<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for FailAt<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a table")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(is_on_path) = map.next_key_seed(Key(self.0))? {
            match is_on_path {
                true => map.next_value_seed(FailAt(&self.0[1..]))?,
                false => map.next_value().map(|IgnoredAny| ())?,
            }
        }
        Ok(())
    }
}

/// Tells whether a key is the next of the path, and fails if it is also the last.
struct Key<'a>(&'a [&'a str]);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<bool, D::Error> {
        let key: String = serde::Deserialize::deserialize(deserializer)?;
        match self.0 {
            [last] if last.eq_ignore_ascii_case(&key) => Err(Error::custom("here")),
            path => Ok(path.first() == Some(&key.as_str())),
        }
    }
}
