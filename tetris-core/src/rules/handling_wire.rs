//! How a handling is written. It is part of an action and an event, whose first bytes must still
//! read, and binary formats cannot tell that a struct has gained fields.

use core::fmt;

use game_support::fields::Setting;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::handling::{Handling, Timing};

/// The settings of format 1. Most handlings have no others, and are written as these alone.
#[derive(Serialize)]
struct Plain {
    shift_delay: u16,
    shift_interval: u16,
    soft_drop_delay: u16,
    soft_drop_interval: u16,
    soft_drop_factor: u16,
}

/// In place of the plain settings, this says that a table of all settings follows.
const TABLE_FOLLOWS: [u16; 5] = [u16::MAX; 5];

fn from_plain([delay, interval, drop_delay, drop_interval, factor]: [u16; 5]) -> Handling {
    let handling = Handling::new(delay, interval).with_soft_drop(drop_delay, drop_interval);
    handling.with_soft_drop_factor(factor)
}

impl Serialize for Handling {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plain = Plain {
            shift_delay: self.shift_delay(),
            shift_interval: self.shift_interval(),
            soft_drop_delay: self.soft_drop_delay(),
            soft_drop_interval: self.soft_drop_interval(),
            soft_drop_factor: self.soft_drop_factor(),
        };
        let numbers = [
            plain.shift_delay,
            plain.shift_interval,
            plain.soft_drop_delay,
            plain.soft_drop_interval,
            plain.soft_drop_factor,
        ];
        let is_plain = from_plain(numbers) == *self && numbers != TABLE_FOLLOWS;
        match (serializer.is_human_readable(), is_plain) {
            (true, true) => plain.serialize(serializer),
            (true, false) => self.0.serialize(serializer),
            (false, true) => (numbers, ()).serialize(serializer),
            (false, false) => (TABLE_FOLLOWS, self.0).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Handling {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => Timing::deserialize(deserializer).map(Self),
            false => deserializer.deserialize_tuple(2, Binary),
        }
    }
}

struct Binary;

impl<'de> Visitor<'de> for Binary {
    type Value = Handling;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a handling")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Handling, A::Error> {
        let handling = match parts.next_element()? {
            Some(TABLE_FOLLOWS) => parts.next_element()?.map(Handling),
            Some(numbers) => parts.next_element()?.map(|()| from_plain(numbers)),
            None => None,
        };
        handling.ok_or_else(|| Error::invalid_length(1, &self))
    }
}

impl Setting for Handling {
    type Change = <Timing as Setting>::Change;

    fn changed(old: Option<Self>, change: Self::Change) -> Self {
        Self(Timing::changed(old.map(|old| old.0), change))
    }

    fn written(&self, old: Option<&Self>) -> impl Serialize {
        self.0.written(old.map(|old| &old.0))
    }
}
