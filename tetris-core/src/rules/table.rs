//! Getters and setters of options, and options that are made of several settings.

/// A setter reads no more of a list, which is too long by then, so that an endless one is refused.
pub(super) const TOO_MANY: usize = 1 << 10;

/// Reads an option back: as a copy, or in the form `borrowed T`, `list T` or `optional T`.
macro_rules! getter {
    ($(#[$doc:meta])* $name:ident, |$owner:ident| $place:expr, $type:ty, list $item:ty) => {
        getter!($(#[$doc])* $name, |$owner| &$place, &[$item]);
    };
    ($(#[$doc:meta])* $name:ident, |$owner:ident| $place:expr, $type:ty, borrowed $same:ty) => {
        getter!($(#[$doc])* $name, |$owner| &$place, &$same);
    };
    ($(#[$doc:meta])* $name:ident, |$owner:ident| $place:expr, $type:ty $(, optional $value:ty)?) => {
        $(#[$doc])*
        #[inline]
        pub fn $name(&self) -> $type {
            let $owner = self;
            $place
        }
    };
}

/// Sets an option: a `list` from any iterator, and an `optional` one with or without `Some`.
macro_rules! setter {
    ($(#[$doc:meta])* $name:ident, |$owner:ident| $place:expr, $type:ty, list $item:ty) => {
        $(#[$doc])*
        pub fn $name(self, entries: impl IntoIterator<Item = $item>) -> Self {
            let mut $owner = self;
            $place = entries.into_iter().take($crate::rules::table::TOO_MANY).collect();
            $owner
        }
    };
    ($(#[$doc:meta])* $name:ident, |$owner:ident| $place:expr, $type:ty, optional $value:ty) => {
        $(#[$doc])*
        pub fn $name(self, value: impl Into<Option<$value>>) -> Self {
            let mut $owner = self;
            $place = value.into();
            $owner
        }
    };
    ($(#[$doc:meta])* $name:ident, |$owner:ident| $place:expr, $type:ty $(, borrowed $same:ty)?) => {
        $(#[$doc])*
        pub fn $name(self, value: $type) -> Self {
            let mut $owner = self;
            $place = value;
            $owner
        }
    };
}

/// Declares a struct of private settings, each with a getter and a `with_` method. A rules file
/// may leave any of them at its default.
macro_rules! table {
    (
        $(#[$table_doc:meta])*
        $table:ident {
            $(
                $(#[$doc:meta])*
                $name:ident, $with:ident: $type:ty = $default:expr $(=> $form:ident $inner:ty)?,
            )*
        }
    ) => {
        $(#[$table_doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
        pub struct $table {
            $(pub(crate) $name: $type,)*
        }

        impl Default for $table {
            fn default() -> Self {
                Self { $($name: $default,)* }
            }
        }

        impl $table {
            $(
                getter!($(#[$doc])* $name, |table| table.$name, $type $(, $form $inner)?);
                setter!(
                    #[doc = concat!("Sets [`", stringify!($name), "`](Self::", stringify!($name), ").")]
                    #[must_use]
                    $with, |table| table.$name, $type $(, $form $inner)?
                );
            )*
        }
    };
}

pub(super) use {getter, setter, table};
