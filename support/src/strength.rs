//! The text forms of a bot's strength.

use alloc::string::String;

/// A text that names no `Strength`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no strength called {name:?}; the strengths are {known}")]
pub struct ParseStrengthError {
    name: String,
    known: &'static str,
}

/// What `find` makes of `name`, trimmed and in lower case.
///
/// # Errors
///
/// One that gives the `known` names, if it finds nothing.
pub fn parse<T>(
    name: &str,
    known: &'static str,
    find: impl FnOnce(&str) -> Option<T>,
) -> Result<T, ParseStrengthError> {
    find(&name.trim().to_ascii_lowercase()).ok_or_else(|| {
        let name = name.into();
        ParseStrengthError { name, known }
    })
}

/// Displays, parses and serializes a type that has `all` and `name` by that name. `$known` lists the
/// names for an error, and `$other` may find a strength by another text.
#[macro_export]
macro_rules! strength_text {
    ($type:ty, $known:literal $(, $other:expr)? $(,)?) => {
        impl ::core::fmt::Display for $type {
            fn fmt(&self, formatter: &mut ::core::fmt::Formatter) -> ::core::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl ::core::str::FromStr for $type {
            type Err = $crate::strength::ParseStrengthError;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                $crate::strength::parse(name, $known, |name| {
                    Self::all().find(|strength| strength.name() == name) $(.or_else(|| $other(name)))?
                })
            }
        }

        #[cfg(feature = "serde")]
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                let name = ::alloc::string::String::deserialize(source)?;
                name.parse().map_err(::serde::de::Error::custom)
            }
        }
    };
}
