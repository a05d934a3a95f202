//! The macro that declares options and state.

/// Declares a struct whose fields each have an old value: the one under which a game plays as it
/// did before the field existed. From that follow `Default`, the part in the checksum, and a stored
/// form that names its fields and leaves out those with their old values, in every serde format.
///
/// ```text
/// fields! {
///     pub(crate) struct Options for Rules, RulesBuilder {
///         format_1(2) {
///             /// The number of columns.
///             width: u8 = 10,
///             /// How fast pieces fall.
///             gravity: Gravity = Gravity::Off => borrowed,
///         }
///         later {
///             /// The most moves in a game.
///             move_limit: Option<u32> = None,
///         }
///     }
/// }
/// ```
///
/// | Write | For |
/// |---|---|
/// | `for Rules, RulesBuilder` | A getter on `Rules`, a setter on the builder, and rules files. Both hold the struct as `.0`. |
/// | `cap, with_cap: ..` | A getter and that setter on the struct itself |
/// | `=> borrowed`, `=> custom` | A getter that gives a reference; no getter or setter |
/// | `Option<T>`, `Vec<T>` | A setter that takes the value with or without `Some`; any iterator |
/// | `struct Name(off = ..)` | What the word `"off"` in a file stands for |
///
/// The checksum of `format_1` is a frozen list that the game writes out, so its count of fields is
/// closed. That list ends in `add_later`, which covers every field under `later`. A struct that is
/// newer than format 1 has no sections, and implements [`Fold`](crate::Fold).
///
/// A field's type is one word, an array, or a word with one argument. It implements
/// `Setting`, and outside `format_1` also `Fold`.
#[macro_export]
macro_rules! fields {
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident $((off = $off:expr))? $(for $rules:ident, $builder:ident)? {
            format_1($count:literal) { $($frozen:tt)* }
            later { $($later:tt)* }
        }
    ) => {
        $crate::fields!(@struct [$(#[$meta])* $vis] $name [$($off)?] [$($rules $builder)?] $($frozen)* $($later)*);
        $crate::fields!(@closed $count $($frozen)*);
        $crate::fields!(@later $name $($later)*);
    };
    (
        $(#[$meta:meta])*
        $vis:vis struct $name:ident $((off = $off:expr))? { $($fields:tt)* }
    ) => {
        $crate::fields!(@struct [$(#[$meta])* $vis] $name [$($off)?] [] $($fields)*);
        $crate::fields!(@later $name $($fields)*);

        impl $crate::Fold for $name {
            fn fold_into(&self, sum: &mut $crate::Checksum) {
                let mut own = $crate::Checksum::default();
                self.add_later(&mut own);
                sum.add(own.finish());
            }
        }
    };

    (@closed $count:literal $($(#[$doc:meta])* $field:ident $(, $with:ident)?: $type:ty = $old:expr $(=> $form:ident)?,)*) => {
        const _: () = assert!(
            <[&str]>::len(&[$(stringify!($field)),*]) == $count,
            "format 1 is closed: declare a new field under `later`, where the checksum covers it",
        );
    };

    (@later $name:ident $($(#[$doc:meta])* $field:ident $(, $with:ident)?: $type:ty = $old:expr $(=> $form:ident)?,)*) => {
        impl $name {
            /// Adds the fields that are newer than format 1, where they differ from their old values.
            #[deny(dead_code)]
            #[inline]
            pub(crate) fn add_later(&self, sum: &mut $crate::Checksum) {
                #[allow(unused_mut)]
                let mut differences = $crate::fields::Differences::default();
                $(differences.compare::<$type>(stringify!($field), &self.$field, &$old);)*
                differences.add_to(sum);
            }
        }
    };

    (@struct [$($head:tt)*] $name:ident [$($off:expr)?] $owners:tt $(
        $(#[$doc:meta])* $field:ident $(, $with:ident)?: $type:tt $(<$inner:ty>)? = $old:expr $(=> $form:ident)?,
    )*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        $($head)* struct $name {
            $($(#[$doc])* pub(crate) $field: $type $(<$inner>)?,)*
        }

        #[allow(clippy::derivable_impls)]
        impl Default for $name {
            fn default() -> Self {
                Self { $($field: $old,)* }
            }
        }

        $($crate::fields!(@access $name $owners [$($with)?] [$($form)?] [$(#[$doc])*] $field [$type $(<$inner>)?]);)*
        #[cfg(feature = "serde")]
        $crate::fields!(@serde $name [$($off)?] $($field: $type $(<$inner>)?,)*);
        #[cfg(feature = "serde")]
        $crate::fields!(@file $owners);
    };

    (@access $name:ident $owners:tt [] [custom] $($rest:tt)*) => {};
    (@access $name:ident [] [] $($rest:tt)*) => {};
    (@access $name:ident [$rules:ident $builder:ident] [] $form:tt $docs:tt $field:ident $type:tt) => {
        impl $rules {
            $crate::fields!(@get $docs $field [.0] $form $type);
        }
        impl $builder {
            $crate::fields!(@set $docs $field $field [.0] $type);
        }
    };
    (@access $name:ident [] [$with:ident] $form:tt $docs:tt $field:ident $type:tt) => {
        impl $name {
            $crate::fields!(@get $docs $field [] $form $type);
            $crate::fields!(@set [
                #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
                #[must_use]
            ] $with $field [] $type);
        }
    };

    (@get [$($doc:tt)*] $field:ident [$($path:tt)*] [] [Vec<$item:ty>]) => {
        $($doc)* #[inline] pub fn $field(&self) -> &[$item] { &self $($path)*.$field }
    };
    (@get [$($doc:tt)*] $field:ident [$($path:tt)*] [borrowed] [Option<$value:ty>]) => {
        $($doc)* #[inline] pub fn $field(&self) -> Option<&$value> { self $($path)*.$field.as_ref() }
    };
    (@get [$($doc:tt)*] $field:ident [$($path:tt)*] [borrowed] [$type:ty]) => {
        $($doc)* #[inline] pub fn $field(&self) -> &$type { &self $($path)*.$field }
    };
    (@get [$($doc:tt)*] $field:ident [$($path:tt)*] [] [$type:ty]) => {
        $($doc)* #[inline] pub fn $field(&self) -> $type { self $($path)*.$field }
    };

    (@set [$($doc:tt)*] $setter:ident $field:ident [$($path:tt)*] [Vec<$item:ty>]) => {
        $($doc)*
        pub fn $setter(mut self, items: impl IntoIterator<Item = $item>) -> Self {
            self $($path)*.$field = items.into_iter().take($crate::fields::MAX_ITEMS + 1).collect();
            self
        }
    };
    (@set [$($doc:tt)*] $setter:ident $field:ident [$($path:tt)*] [Option<$value:ty>]) => {
        $($doc)*
        pub fn $setter(mut self, value: impl Into<Option<$value>>) -> Self {
            self $($path)*.$field = value.into();
            self
        }
    };
    (@set [$($doc:tt)*] $setter:ident $field:ident [$($path:tt)*] [$type:ty]) => {
        $($doc)*
        pub fn $setter(mut self, value: $type) -> Self {
            self $($path)*.$field = value;
            self
        }
    };

    (@serde $name:ident [$($off:expr)?] $($field:ident: $type:ty,)*) => {
        const _: () = {
            use ::serde::{Deserializer, Serializer, de::MapAccess, ser::SerializeMap};
            use $crate::fields::Setting as _;

            #[derive(Default)]
            #[allow(missing_debug_implementations, private_interfaces)]
            pub struct Named {
                $($field: Option<<$type as $crate::fields::Setting>::Change>,)*
            }

            impl $crate::fields::Changes for Named {
                fn names() -> impl Iterator<Item = &'static str> {
                    [$(stringify!($field)),*].into_iter()
                }

                fn read<'de, A: MapAccess<'de>>(&mut self, name: &str, map: &mut A) -> Result<(), A::Error> {
                    $(if name == stringify!($field) {
                        self.$field = Some(map.next_value()?);
                    })*
                    Ok(())
                }
            }

            impl $crate::fields::Table for $name {
                type Changes = Named;

                $(fn off() -> Option<Self> { Some($off) })?

                fn with_changes(mut self, named: Named) -> Self {
                    $(if let Some(change) = named.$field {
                        self.$field = <$type>::changed(Some(self.$field), change);
                    })*
                    self
                }

                fn count_changes(&self, old: &Self) -> usize {
                    0 $(+ usize::from(self.$field != old.$field))*
                }

                fn write_changes<M: SerializeMap>(&self, old: &Self, map: &mut M) -> Result<(), M::Error> {
                    $(if self.$field != old.$field {
                        map.serialize_entry(stringify!($field), &self.$field.written(Some(&old.$field)))?;
                    })*
                    Ok(())
                }
            }

            impl ::serde::Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    $crate::fields::write_table(self, serializer)
                }
            }

            impl<'de> ::serde::Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $crate::fields::read_table(deserializer)
                }
            }
        };
    };

    (@file []) => {};
    (@file [$rules:ident $builder:ident]) => {
        const _: () = {
            use ::serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

            impl Serialize for $builder {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    let preset = |name| Some((name, $rules::preset(name).ok()?.to_builder().0));
                    $crate::fields::write_rules_file(&self.0, $rules::preset_names().filter_map(preset), serializer)
                }
            }

            impl<'de> Deserialize<'de> for $builder {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    let preset = |name: &str| $rules::preset(name).map(|rules| rules.to_builder().0);
                    $crate::fields::read_rules_file(preset, deserializer).map(Self)
                }
            }

            impl Serialize for $rules {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    self.to_builder().serialize(serializer)
                }
            }

            impl<'de> Deserialize<'de> for $rules {
                fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $builder::deserialize(deserializer)?.build().map_err(Error::custom)
                }
            }
        };
    };
}

/// Makes types that have their own serde form, such as enums, fields of [`fields!`]. A file
/// replaces such a value whole.
#[macro_export]
macro_rules! whole_settings {
    ($($type:ty),* $(,)?) => {$(
        #[cfg(feature = "serde")]
        impl $crate::fields::Setting for $type {
            type Change = Self;

            fn changed(_: Option<Self>, change: Self) -> Self {
                change
            }

            fn written(&self, _: Option<&Self>) -> impl ::serde::Serialize {
                self
            }
        }
    )*};
}
