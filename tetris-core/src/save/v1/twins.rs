//! Stored twins of live types.

/// A stored struct whose fields go into a live one. Newer fields take their old values.
macro_rules! twin_struct {
    ($stored:ident for $live:ident { $($field:ident: $type:ty),* $(,)? }) => {
        #[derive(Debug, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(super) struct $stored {
            $($field: $type,)*
        }

        impl From<$stored> for $live {
            #[allow(clippy::needless_update)]
            fn from(stored: $stored) -> Self {
                Self { $($field: stored.$field.into(),)* ..Self::default() }
            }
        }
    };
}

/// A stored enum that spells the variants of a live one in lower case.
macro_rules! twin_enum {
    ($stored:ident for $live:ident {
        $($variant:ident $(($value:ident: $type:ty))? $({ $field:ident: $field_type:ty })?),* $(,)?
    }) => {
        #[derive(Debug, serde::Deserialize)]
        #[serde(deny_unknown_fields, rename_all = "snake_case")]
        pub(super) enum $stored {
            $($variant $(($type))? $({ $field: $field_type })?,)*
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant $(($value))? $({ $field })? => {
                        Self::$variant $(($value.into()))? $({ $field: $field.into() })?
                    })*
                }
            }
        }
    };
}

pub(super) use {twin_enum, twin_struct};
