//! Declares public types whose stored form has room for more fields.
//!
//! Each macro takes an ordinary definition with plain `#[serde(..)]` attributes, that of the type
//! before its `#[derive(..)]`. Serde is derived on a private twin: `remote = "Self"` would give the
//! type public `serialize` and `deserialize` functions, which hide those of the traits.

/// Declares a struct that is stored in a form that names its fields, in every format. They may so
/// use `default` and `skip_serializing_if`.
#[macro_export]
macro_rules! described {
    (
        $(#[doc = $doc:literal])* $(#[serde $options:tt])? #[derive $traits:tt] $(#[$flag:ident])?
        $vis:vis struct $name:ident $fields:tt
    ) => {
        $crate::described!(@plain [$(#[doc = $doc])* #[derive $traits] $(#[$flag])? $vis struct $name] $fields);
        #[cfg(feature = "serde")]
        $crate::serde_by_twin!(described(), $(#[serde $options])? struct $name $fields);
    };
    (@plain [$($head:tt)*] {
        $($(#[doc = $doc:literal])* $(#[serde $options:tt])? $vis:vis $field:ident: $type:ty,)*
    }) => {
        $($head)* { $($(#[doc = $doc])* $vis $field: $type,)* }
    };
}

/// Declares a `non_exhaustive` enum whose variants may gain named fields. A new one goes at the end
/// of its variant, under `#[serde(default, skip_serializing_if = "is_default")]`. The fields that
/// the variant began with are those without a `serde` attribute.
#[macro_export]
macro_rules! growing_enum {
    (
        $(#[doc = $doc:literal])* $(#[serde $options:tt])? #[derive $traits:tt] #[non_exhaustive]
        $vis:vis enum $name:ident $variants:tt
    ) => {
        $crate::growing_enum!(
            @plain [$(#[doc = $doc])* #[derive $traits] #[non_exhaustive] $vis enum $name]
            [$(#[serde $options])? enum $name $variants] $variants
        );
    };
    (@plain [$($head:tt)*] [$($twin:tt)*] {$(
        $(#[$meta:meta])* $variant:ident
        $(($($(#[serde $item_options:tt])? $item:ty),* $(,)?))?
        $({ $($(#[doc = $doc:literal])* $(#[serde $later:tt])? $field:ident: $type:ty,)* })?,
    )*}) => {
        $($head)* {
            $($(#[$meta])* $variant $(($($item),*))? $({ $($(#[doc = $doc])* $field: $type,)* })?,)*
        }
        #[cfg(feature = "serde")]
        $crate::serde_by_twin!(
            growing(const { &[$($((
                stringify!($variant),
                <[&str]>::len(&[$(stringify!($field)),*]) - <[&str]>::len(&[$($(stringify!($later),)?)*]),
            ),)?)*] }),
            $($twin)*
        );
    };
}

/// Implements serde for a type through a module of `wire`, given its definition.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_by_twin {
    ($module:ident($($argument:expr)?), $(#[serde $options:tt])? $kind:ident $name:ident $body:tt) => {
        const _: () = {
            use ::serde::{Deserialize, Deserializer, Serialize, Serializer};
            use $crate::wire::$module as wire;

            type Public = $name;

            struct Derived<T>(T);

            // The twin has the type's name, which some formats store. The empty bound spares it
            // a `Default` that is never used.
            const _: () = {
                #[derive(Serialize, Deserialize)]
                #[serde(remote = "Public", bound = "", expecting = "a table of named fields")]
                $(#[serde $options])?
                $kind $name $body

                impl Serialize for Derived<&Public> {
                    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                        $name::serialize(self.0, serializer)
                    }
                }

                impl<'de> Deserialize<'de> for Derived<Public> {
                    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                        $name::deserialize(source).map(Self)
                    }
                }
            };

            impl Serialize for $name {
                fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    wire::serialize(&Derived(self), $($argument,)? serializer)
                }
            }

            impl<'de> Deserialize<'de> for $name {
                fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                    wire::deserialize($($argument,)? source).map(|Derived(value)| value)
                }
            }
        };
    };
}
