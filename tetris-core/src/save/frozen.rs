//! Frozen twins of live types.

/// Declares a stored enum with the same variants as a live one, and the conversions both ways. A
/// variant added to the live enum fails to compile here until it is given a stored form.
macro_rules! frozen_enum {
    ($stored:ident for $live:ident { $($variant:ident $(($value:ident: $type:ty))? $({ $($field:ident: $field_type:ty),* })?),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        pub(super) enum $stored {
            $($variant $(($type))? $({ $($field: $field_type),* })?,)*
        }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                match live {
                    $($live::$variant $(($value))? $({ $($field),* })? => {
                        Self::$variant $(($value.into()))? $({ $($field: $field.into()),* })?
                    })*
                }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant $(($value))? $({ $($field),* })? => {
                        Self::$variant $(($value.into()))? $({ $($field: $field.into()),* })?
                    })*
                }
            }
        }
    };
}

/// Declares a stored struct with the same fields as a live one, and the conversions both ways. A
/// field added to the live struct fails to compile here until it is given a stored form.
macro_rules! frozen_struct {
    ($stored:ident for $live:ident { $($field:ident: $type:ty),* $(,)? }) => {
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct $stored {
            $($field: $type,)*
        }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                Self { $($field: live.$field.into(),)* }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                Self { $($field: stored.$field.into(),)* }
            }
        }
    };
}

pub(super) use {frozen_enum, frozen_struct};
