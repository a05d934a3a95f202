//! How a single field is written, and how a file changes it.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;
use core::time::Duration;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{
    DeserializeOwned, Error, IgnoredAny, IntoDeserializer, MapAccess, SeqAccess, Visitor,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::MAX_ITEMS;
use crate::wire::{List, Word};

/// The type of a field of [`fields!`](crate::fields!).
pub trait Setting: Sized {
    /// What a file says of it.
    type Change: DeserializeOwned;

    /// What `change` makes of the value before, if there is one.
    fn changed(old: Option<Self>, change: Self::Change) -> Self;

    /// What reads back as the change from `old` to this value.
    fn written(&self, old: Option<&Self>) -> impl Serialize;
}

crate::whole_settings!(char, String, Word);

/// A value, or the word `"off"`. `"none"` and `null` mean the same.
#[derive(Debug)]
pub struct OrOff<T>(pub Option<T>);

macro_rules! zero_when_off {
    ($($type:ty),*) => {$(
        impl Setting for $type {
            type Change = OrOff<Self>;

            fn changed(_: Option<Self>, change: OrOff<Self>) -> Self {
                change.0.unwrap_or_default()
            }

            fn written(&self, _: Option<&Self>) -> impl Serialize {
                self
            }
        }
    )*};
}

zero_when_off!(bool, u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl<T: Setting> Setting for Option<T> {
    type Change = OrOff<T::Change>;

    fn changed(old: Option<Self>, change: Self::Change) -> Self {
        change.0.map(|change| T::changed(old.flatten(), change))
    }

    fn written(&self, old: Option<&Self>) -> impl Serialize {
        let old = old.and_then(Option::as_ref);
        OrOff(self.as_ref().map(|value| value.written(old)))
    }
}

impl<T: Serialize + DeserializeOwned> Setting for Vec<T> {
    type Change = OrOff<List<T, MAX_ITEMS>>;

    fn changed(_: Option<Self>, change: Self::Change) -> Self {
        change.0.unwrap_or_default().0
    }

    fn written(&self, _: Option<&Self>) -> impl Serialize {
        self
    }
}

impl<T: Serialize + DeserializeOwned, const MAX: usize> Setting for List<T, MAX> {
    type Change = Self;

    fn changed(_: Option<Self>, change: Self) -> Self {
        change
    }

    fn written(&self, _: Option<&Self>) -> impl Serialize {
        self
    }
}

impl<T, const N: usize> Setting for [T; N]
where
    Self: Serialize + DeserializeOwned + Default,
{
    type Change = OrOff<Self>;

    fn changed(_: Option<Self>, change: Self::Change) -> Self {
        change.0.unwrap_or_default()
    }

    fn written(&self, _: Option<&Self>) -> impl Serialize {
        self
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Time(#[serde(with = "duration")] Duration);

impl Setting for Duration {
    type Change = OrOff<Time>;

    fn changed(_: Option<Self>, change: Self::Change) -> Self {
        change.0.map_or(Self::ZERO, |time| time.0)
    }

    fn written(&self, _: Option<&Self>) -> impl Serialize {
        Time(*self)
    }
}

impl<T: Serialize> Serialize for OrOff<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Some(value) => value.serialize(serializer),
            None => serializer.serialize_str("off"),
        }
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OrOff<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer
            .deserialize_any(OffVisitor(PhantomData))
            .map(Self)
    }
}

/// Hands on all but the word, so that errors keep their wording and their line.
struct OffVisitor<T>(PhantomData<T>);

macro_rules! hand_on {
    ($($visit:ident: $type:ty),*) => {$(
        fn $visit<E: Error>(self, value: $type) -> Result<Option<T>, E> {
            T::deserialize(value.into_deserializer()).map(Some)
        }
    )*};
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for OffVisitor<T> {
    type Value = Option<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a value, or \"off\"")
    }

    hand_on!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_bytes: &[u8]);

    fn visit_unit<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_none<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Option<T>, E> {
        if text.eq_ignore_ascii_case("off") || text.eq_ignore_ascii_case("none") {
            return Ok(None);
        }
        T::deserialize(text.into_deserializer()).map(Some)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Option<T>, A::Error> {
        let value = T::deserialize(SeqAccessDeserializer::new(&mut items))?;
        match items.next_element::<IgnoredAny>()? {
            None => Ok(Some(value)),
            Some(_) => Err(Error::custom("the list has too many items")),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Option<T>, A::Error> {
        let value = T::deserialize(MapAccessDeserializer::new(&mut map))?;
        match map.next_key::<IgnoredAny>()? {
            None => Ok(Some(value)),
            Some(_) => Err(Error::custom("name one choice, not several")),
        }
    }
}

/// A time as a number and a unit, such as `"90s"` or `"1.5min"`, for `#[serde(with = ..)]` inside
/// a self-describing form. A map of `secs` and `nanos` reads too.
pub mod duration {
    use serde::de::Unexpected;

    use super::*;
    use crate::time::{TimeText, parse_time};

    /// Writes `time` in the largest unit that is exact.
    pub fn serialize<S: Serializer>(time: &Duration, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&TimeText(*time))
    }

    /// Reads a time.
    ///
    /// # Errors
    ///
    /// If it has no unit, is finer than a nanosecond or is too long for a `Duration`.
    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
        deserializer.deserialize_any(TimeVisitor)
    }

    struct TimeVisitor;

    impl<'de> Visitor<'de> for TimeVisitor {
        type Value = Duration;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a number and a unit (h, min, s, ms, us or ns), such as \"90s\"")
        }

        fn visit_str<E: Error>(self, text: &str) -> Result<Duration, E> {
            parse_time(text).ok_or_else(|| Error::invalid_value(Unexpected::Str(text), &self))
        }

        fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Duration, A::Error> {
            Duration::deserialize(MapAccessDeserializer::new(map))
        }
    }
}
