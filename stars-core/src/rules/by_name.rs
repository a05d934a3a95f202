//! Options that list values under the names of kinds and obstacles.

use alloc::collections::BTreeMap;
use alloc::string::String;

use game_support::{Checksum, Fold};

/// Sorted by name, so that the order in a file makes no difference. A file replaces it whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ByName<V>(pub(crate) BTreeMap<String, V>);

impl<V> Default for ByName<V> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<V: Fold> Fold for ByName<V> {
    fn fold_into(&self, sum: &mut Checksum) {
        for (name, value) in &self.0 {
            sum.fold(name).fold(value);
        }
        sum.add(self.0.len() as u64);
    }
}

#[cfg(feature = "serde")]
mod stored {
    use alloc::string::String;
    use core::fmt;

    use game_support::fields::Setting;
    use serde::de::{DeserializeOwned, Error, MapAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize};

    use super::ByName;

    /// More than there are kinds and signs.
    const MAX_NAMES: usize = 64;

    impl<V: Serialize + DeserializeOwned> Setting for ByName<V> {
        type Change = Self;

        fn changed(_: Option<Self>, change: Self) -> Self {
            change
        }

        fn written(&self, _: Option<&Self>) -> impl Serialize {
            &self.0
        }
    }

    impl<'de, V: Deserialize<'de>> Deserialize<'de> for ByName<V> {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            deserializer.deserialize_any(Self::default())
        }
    }

    impl<'de, V: Deserialize<'de>> Visitor<'de> for ByName<V> {
        type Value = Self;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("a table by the names of kinds or obstacles, or \"off\"")
        }

        fn visit_unit<E: Error>(self) -> Result<Self, E> {
            Ok(Default::default())
        }

        fn visit_str<E: Error>(self, word: &str) -> Result<Self, E> {
            match word.to_ascii_lowercase().as_str() {
                "off" | "none" => Ok(Default::default()),
                _ => Err(Error::invalid_type(serde::de::Unexpected::Str(word), &self)),
            }
        }

        fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
            while let Some(name) = map.next_key::<String>()? {
                if self.0.contains_key(&name) {
                    return Err(Error::custom(format_args!("`{name:.40}` is named twice")));
                } else if self.0.len() == MAX_NAMES {
                    return Err(Error::custom(format_args!(
                        "a table has at most {MAX_NAMES} names"
                    )));
                }
                self.0.insert(name, map.next_value()?);
            }
            Ok(self)
        }
    }
}
