//! Options that are made of several settings.

/// Declares a struct of private settings, each with a getter and a `with_` method. A rules file
/// may leave any of them at its default.
macro_rules! table {
    (
        $(#[$table_doc:meta])*
        $table:ident {
            $($(#[$doc:meta])* $name:ident, $with:ident: $type:ty = $default:expr,)*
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
                $(#[$doc])*
                #[inline]
                pub const fn $name(&self) -> $type {
                    self.$name
                }

                #[doc = concat!("Sets [`", stringify!($name), "`](Self::", stringify!($name), ").")]
                #[must_use]
                pub const fn $with(mut self, $name: $type) -> Self {
                    self.$name = $name;
                    self
                }
            )*
        }
    };
}

pub(super) use table;
