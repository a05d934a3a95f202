//! The envelope of a save or a replay: its kind and its format version.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Debug, Display};
use core::marker::PhantomData;

use serde::de::{DeserializeOwned, Error, IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::wire::described;

/// The format version that is written.
const VERSION: u32 = 2;

/// A game, a match or a replay that can be stored.
pub trait Storable: Clone {
    /// What the version number follows in the envelope, such as `tetris-save`.
    const KIND: &'static str;

    /// The stored form. It is always written to a format that names its fields.
    type Body: Serialize + DeserializeOwned;
    /// The stored form in format 1, which is only read.
    type V1: DeserializeOwned;
    /// The crate's `LoadError`.
    type LoadError: From<FormatError> + Clone + Debug + Display + Eq;

    /// The stored form of this value.
    fn store(&self) -> Self::Body;

    /// Checks a stored form.
    ///
    /// # Errors
    ///
    /// If it breaks an invariant.
    fn load(body: Self::Body) -> Result<Self, Self::LoadError>;

    /// Checks a stored form of format 1.
    ///
    /// # Errors
    ///
    /// If it breaks an invariant.
    fn migrate(body: Self::V1) -> Result<Self, Self::LoadError>;
}

/// What can be wrong with a stored value of any game. Each crate's `LoadError` has both cases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormatError {
    /// A later release wrote it, in a format of this version.
    NewerVersion(u32),
    /// It is damaged, or has a field or variant of a later release. The text says which part.
    Unreadable(String),
}

/// A game or a replay as it was stored. Deserialize this in its place and use `try_from`, to get a
/// `LoadError` that code can match: formats such as postcard drop the messages of errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved<T: Storable>(Result<T, T::LoadError>);

impl<T: Storable> From<&T> for Saved<T> {
    fn from(value: &T) -> Self {
        Self(Ok(value.clone()))
    }
}

/// The value of a save, for `TryFrom`.
///
/// # Errors
///
/// Why it does not load.
pub fn open<T: Storable>(saved: Saved<T>) -> Result<T, T::LoadError> {
    saved.0
}

/// Writes `value` as a map with one key, such as `tetris-save-2`. Binary formats hold the name too,
/// so that a file of another kind is never misread.
pub fn serialize<T: Storable, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    #[serde(transparent)]
    struct Body<B: Serialize>(#[serde(with = "described")] B);

    let mut map = serializer.serialize_map(Some(1))?;
    map.serialize_entry(&format!("{}-{VERSION}", T::KIND), &Body(value.store()))?;
    map.end()
}

/// Reads and checks a value in any format version so far.
///
/// # Errors
///
/// The format's own, with the message of the `LoadError`.
pub fn deserialize<'de, T: Storable, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    open(Saved::deserialize(deserializer)?).map_err(Error::custom)
}

/// Implements `Serialize`, `Deserialize` and `TryFrom<Saved>` for a [`Storable`].
#[macro_export]
macro_rules! stored {
    ($type:ty) => {
        impl TryFrom<$crate::save::Saved<$type>> for $type {
            type Error = <$type as $crate::save::Storable>::LoadError;

            fn try_from(saved: $crate::save::Saved<$type>) -> Result<Self, Self::Error> {
                $crate::save::open(saved)
            }
        }

        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::save::serialize(self, serializer)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $crate::save::deserialize(source)
            }
        }
    };
}

impl<T: Storable> Serialize for Saved<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = self.0.as_ref().map_err(serde::ser::Error::custom)?;
        serialize(value, serializer)
    }
}

impl<'de, T: Storable> Deserialize<'de> for Saved<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Envelope(PhantomData))
    }
}

struct Envelope<T>(PhantomData<T>);

impl<'de, T: Storable> Visitor<'de> for Envelope<T> {
    type Value = Saved<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "a map with the one key `{}-{VERSION}`", T::KIND)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Saved<T>, A::Error> {
        let tag: String = map.next_key()?.unwrap_or_default();
        let number = (tag.strip_prefix(T::KIND)).and_then(|rest| rest.strip_prefix('-'));
        let value = match number.and_then(|number| number.parse().ok()) {
            Some(1) => T::migrate(map.next_value()?),
            Some(VERSION) => match map.next_value()? {
                Attempt(Ok(body)) => T::load(body),
                Attempt(Err(reason)) => Err(FormatError::Unreadable(reason).into()),
            },
            Some(version @ 1..) => {
                map.next_value::<Attempt<IgnoredAny>>()?;
                Err(FormatError::NewerVersion(version).into())
            }
            _ => {
                let kind = T::KIND;
                let message = format!("expected `{kind}-{VERSION}`, found `{tag:.40}`");
                return Err(Error::custom(message));
            }
        };
        match map.next_key::<String>()? {
            None => Ok(Saved(value)),
            Some(key) => Err(Error::custom(format_args!("`{key:.40}` follows `{tag}`"))),
        }
    }
}

struct Attempt<T>(Result<T, String>);

impl<'de, T: DeserializeOwned> Deserialize<'de> for Attempt<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        described::try_deserialize(deserializer).map(Self)
    }
}
