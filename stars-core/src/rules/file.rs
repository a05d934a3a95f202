//! Hand-written rules files: a preset and the options that differ from it.

use alloc::string::String;
use core::fmt;
use core::time::Duration;

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

use super::{EndBonus, Levels, Options, Rules, RulesBuilder, Scoring};

/// Takes each option's name in [`Rules`] and the type that a file writes it as.
macro_rules! options {
    ($($name:ident: $written:ty,)*) => {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a `preset` and the options to change")]
        struct RulesFile {
            preset: String,
            #[serde(default)]
            stock: StockFile,
            $(#[serde(default, deserialize_with = "given")] $name: Option<$written>,)*
        }

        impl RulesFile {
            fn change(self, rules: &mut Options) {
                let StockFile { remove, paint, shuffle } = self.stock;
                for (count, given) in rules.stock.iter_mut().zip([remove, paint, shuffle]) {
                    *count = given.unwrap_or(*count);
                }
                $(if let Some(value) = self.$name {
                    rules.$name = value.into();
                })*
            }
        }
    };
}

options! {
    width: u8,
    height: u8,
    kinds: u8,
    min_group: usize,
    scoring: Scoring,
    time_limit: Limit,
    bonus_min_group: usize,
    bonus_per_tile: Time,
    allow_pause: bool,
    refill: bool,
    collapse: bool,
    clearable: bool,
    end_bonus: EndBonus,
    levels: Levels,
    move_limit: MoveLimit,
    allow_undo: bool,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a count for each power-up, by name")]
struct StockFile {
    remove: Option<u32>,
    paint: Option<u32>,
    shuffle: Option<u32>,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "move_limit must be a number of moves, or \"none\""
)]
enum MoveLimit {
    Moves(Option<u32>),
    Word(NoLimit),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum NoLimit {
    None,
}

impl From<MoveLimit> for Option<u32> {
    fn from(limit: MoveLimit) -> Self {
        match limit {
            MoveLimit::Moves(moves) => moves,
            MoveLimit::Word(NoLimit::None) => None,
        }
    }
}

/// Tells an option that is `null` from one that is left out.
fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(value: D) -> Result<Option<T>, D::Error> {
    T::deserialize(value).map(Some)
}

impl<'de> Deserialize<'de> for RulesBuilder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let file = RulesFile::deserialize(deserializer)?;
        let mut builder = Rules::preset(&file.preset)
            .map_err(Error::custom)?
            .to_builder();
        file.change(&mut builder.0);
        Ok(builder)
    }
}

/// A time, or none.
struct Limit(Option<Duration>);

struct Time(Duration);

impl From<Limit> for Option<Duration> {
    fn from(limit: Limit) -> Self {
        limit.0
    }
}

impl From<Time> for Duration {
    fn from(time: Time) -> Self {
        time.0
    }
}

impl<'de> Deserialize<'de> for Limit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TimeVisitor).map(Self)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let refuse = || Error::invalid_value(Unexpected::Other("none"), &TimeVisitor);
        Limit::deserialize(deserializer)?
            .0
            .map(Self)
            .ok_or_else(refuse)
    }
}

struct TimeVisitor;

impl<'de> Visitor<'de> for TimeVisitor {
    type Value = Option<Duration>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a whole number and a unit (min, s, ms, us or ns), such as \"90s\"")
    }

    fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
        Ok(None)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        if text == "none" {
            return Ok(None);
        }
        let refuse = || Error::invalid_value(Unexpected::Str(text), &self);
        parse_time(text).map(Some).ok_or_else(refuse)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        Duration::deserialize(MapAccessDeserializer::new(map)).map(Some)
    }
}

fn parse_time(text: &str) -> Option<Duration> {
    let (count, unit) = text.split_at(text.find(|symbol: char| !symbol.is_ascii_digit())?);
    let count: u64 = count.parse().ok()?;
    match unit.trim_start() {
        "min" => count.checked_mul(60).map(Duration::from_secs),
        "s" => Some(Duration::from_secs(count)),
        "ms" => Some(Duration::from_millis(count)),
        "us" => Some(Duration::from_micros(count)),
        "ns" => Some(Duration::from_nanos(count)),
        _ => None,
    }
}
