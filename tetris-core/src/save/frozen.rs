//! Frozen twins of public enums.

/// Declares a stored enum with the same variants as a live one, and the conversions both ways. A
/// variant added to the live enum fails to compile here until it is given a stored form.
macro_rules! frozen_enum {
    ($stored:ident for $live:ident { $($variant:ident $(($value:ident: $type:ty))?),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(super) enum $stored {
            $($variant $(($type))?,)*
        }

        impl From<$live> for $stored {
            fn from(live: $live) -> Self {
                match live {
                    $($live::$variant $(($value))? => Self::$variant $(($value.into()))?,)*
                }
            }
        }

        impl From<$stored> for $live {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant $(($value))? => Self::$variant $(($value.into()))?,)*
                }
            }
        }
    };
}

pub(super) use frozen_enum;
