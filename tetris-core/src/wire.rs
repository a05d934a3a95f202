//! Serde forms that several types share.

/// Serializes a packed set or sequence as a list of at most `$max` members, so that no bit layout
/// is stored.
macro_rules! as_list {
    ($type:ty, [$member:ty; $max:expr], $members:expr, $collect:expr) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let members: fn(&Self) -> alloc::vec::Vec<$member> = $members;
                members(self).serialize(serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                let collect: fn(alloc::vec::Vec<$member>) -> Result<Self, alloc::string::String> =
                    $collect;
                let members = $crate::wire::bounded::<{ $max }, _, _>(source)?;
                collect(members).map_err(serde::de::Error::custom)
            }
        }

        game_support::whole_settings!($type);
    };
}

/// Makes types options that a file replaces whole, and turns off with the word `"off"`.
macro_rules! whole_or_off {
    ($($type:ty = $off:expr),* $(,)?) => {$(
        #[cfg(feature = "serde")]
        impl game_support::fields::Setting for $type {
            type Change = <Option<$crate::wire::Whole<Self>> as game_support::fields::Setting>::Change;

            fn changed(_: Option<Self>, change: Self::Change) -> Self {
                Option::<$crate::wire::Whole<Self>>::changed(None, change).map_or($off, |whole| whole.0)
            }

            fn written(&self, _: Option<&Self>) -> impl serde::Serialize {
                self
            }
        }
    )*};
}

pub(crate) use {as_list, whole_or_off};

#[cfg(feature = "serde")]
pub(crate) use {game_support::wire::bounded, with_serde::Whole};

#[cfg(feature = "serde")]
mod with_serde {
    use game_support::fields::Setting;
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    #[derive(Debug)]
    pub struct Whole<T>(pub(crate) T);

    impl<T: Serialize + DeserializeOwned> Setting for Whole<T> {
        type Change = T;

        fn changed(_: Option<Self>, change: T) -> Self {
            Self(change)
        }

        fn written(&self, _: Option<&Self>) -> impl Serialize {
            &self.0
        }
    }
}
