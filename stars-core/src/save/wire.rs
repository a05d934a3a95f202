//! Building blocks of the stored formats: the version envelope, wide numbers and bounded lists.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use serde::de::{Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The frozen body of a stored format.
pub(crate) trait Format {
    /// The name that the version number follows, such as `stars-save`.
    const NAME: &'static str;
}

/// A stored value under its format and version: `{"stars-save-1": ..}`. Binary formats hold the
/// name too, so that a file of another kind is never misread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Versioned<V1> {
    V1(V1),
    /// Written by a later release. It is a value, not an error, because postcard drops messages.
    Newer(u32),
}

impl<V1: Format + Serialize> Serialize for Versioned<V1> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self::V1(body) = self else {
            return Err(serde::ser::Error::custom("cannot write a newer format"));
        };
        let mut map = serializer.serialize_map(Some(1))?;
        map.serialize_entry(&format!("{}-1", V1::NAME), body)?;
        map.end()
    }
}

impl<'de, V1: Format + Deserialize<'de>> Deserialize<'de> for Versioned<V1> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let readable = deserializer.is_human_readable();
        deserializer.deserialize_map(Envelope(readable, PhantomData))
    }
}

struct Envelope<V1>(bool, PhantomData<V1>);

impl<'de, V1: Format + Deserialize<'de>> Visitor<'de> for Envelope<V1> {
    type Value = Versioned<V1>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a map with the one key `{}-1`", V1::NAME)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let Self(readable, _) = self;
        let name = V1::NAME;
        let tag: String = map.next_key()?.unwrap_or_default();
        let number = tag
            .strip_prefix(name)
            .and_then(|rest| rest.strip_prefix('-'));
        let value = match number.and_then(|number| number.parse().ok()) {
            Some(1) => Versioned::V1(map.next_value()?),
            // Binary data of an unknown shape cannot be skipped.
            Some(version @ 2..) if !readable => return Ok(Versioned::Newer(version)),
            Some(version @ 2..) => map
                .next_value()
                .map(|IgnoredAny| Versioned::Newer(version))?,
            _ => {
                return Err(Error::custom(format_args!(
                    "expected `{name}-1`, found `{tag:.40}`"
                )));
            }
        };
        match map.next_key::<String>()? {
            None => Ok(value),
            Some(key) => Err(Error::custom(format_args!("`{key:.40}` follows `{tag}`"))),
        }
    }
}

/// A seed or checksum. Readable formats hold it as a decimal string, because JavaScript rounds
/// numbers above 2^53.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(pub(crate) u64);

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(&self.0)
        } else {
            self.0.to_le_bytes().serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Ok(Self(u64::from_le_bytes(Deserialize::deserialize(
                deserializer,
            )?)));
        }
        let text = String::deserialize(deserializer)?;
        let refuse = |_| Error::custom(format_args!("`{text:.40}` is not a 64-bit number"));
        text.parse().map(Self).map_err(refuse)
    }
}

/// At most `MAX` items. Memory grows with the items that are read, whatever a length field claims.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub(crate) struct List<T, const MAX: usize>(pub(crate) Vec<T>);

impl<'de, T: Deserialize<'de>, const MAX: usize> Deserialize<'de> for List<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>, const MAX: usize> Visitor<'de> for List<T, MAX> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a list of at most {MAX} items")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        while let Some(item) = items.next_element()? {
            if self.0.len() == MAX {
                return Err(Error::invalid_length(MAX + 1, &self));
            }
            self.0.push(item);
        }
        Ok(self)
    }
}
