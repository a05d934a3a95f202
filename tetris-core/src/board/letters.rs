//! Lists of pieces, stored as a letter each.

/// Serializes a list of pieces as text such as `"TIO"`, of at most `$max` letters.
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
    use alloc::string::String;
    use alloc::vec::Vec;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::board::piece::Piece;

    pub(crate) fn serialize<S: Serializer>(pieces: &[Piece], to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&String::from_iter(
            pieces.iter().map(|piece| piece.letter()),
        ))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, const MAX: usize>(
        deserializer: D,
    ) -> Result<Vec<Piece>, D::Error> {
        let letters = String::deserialize(deserializer)?;
        if letters.chars().nth(MAX).is_some() {
            return Err(Error::custom(format_args!("expected at most {MAX} pieces")));
        }
        let piece = |letter| {
            Piece::from_letter(letter)
                .ok_or_else(|| Error::custom(format_args!("{letter:?} is not a piece")))
        };
        letters.chars().map(piece).collect()
    }
}
