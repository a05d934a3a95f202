//! Lists of pieces, stored by their names.

/// Serializes a list of pieces as text such as `"TIO"` or `"TF5I"`, of at most `$max`.
macro_rules! as_letters {
    ($type:ty, $max:expr, $pieces:expr, $collect:expr) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let pieces: fn(&Self) -> alloc::vec::Vec<Piece> = $pieces;
                $crate::board::letters::serialize(&pieces(self), serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                let collect: fn(&[Piece]) -> Self = $collect;
                let pieces = $crate::board::letters::deserialize::<_, { $max }>(source)?;
                Ok(collect(&pieces))
            }
        }

        game_support::whole_settings!($type);
    };
}

pub(crate) use as_letters;

#[cfg(feature = "serde")]
pub(crate) use with_serde::{deserialize, serialize};

#[cfg(feature = "serde")]
mod with_serde {
    use alloc::string::{String, ToString};
    use alloc::vec::Vec;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::board::piece::Piece;

    pub(crate) fn serialize<S: Serializer>(pieces: &[Piece], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&String::from_iter(pieces.iter().map(Piece::to_string)))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, const MAX: usize>(
        deserializer: D,
    ) -> Result<Vec<Piece>, D::Error> {
        let letters = String::deserialize(deserializer)?;
        let (mut pieces, mut rest) = (Vec::new(), letters.as_str());
        while let Some(letter) = rest.chars().next() {
            if pieces.len() == MAX {
                return Err(Error::custom(format_args!("expected at most {MAX} pieces")));
            }
            let has_digit =
                rest[letter.len_utf8()..].starts_with(|next: char| next.is_ascii_digit());
            let name;
            (name, rest) = rest.split_at(letter.len_utf8() + usize::from(has_digit));
            let unknown = || Error::custom(format_args!("'{name}' is not a piece"));
            pieces.push(Piece::from_name(name).ok_or_else(unknown)?);
        }
        Ok(pieces)
    }
}
