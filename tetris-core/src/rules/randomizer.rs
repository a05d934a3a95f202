//! How pieces are drawn from the seed.

use super::RulesError;
use crate::board::Piece;
use crate::chance::{Deal, Purpose};
use crate::checksum::Checksum;

/// How pieces are drawn from the seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Randomizer {
    /// Independent draws, in proportion to these weights, in the order of [`Piece::ALL`].
    Weighted([u16; 7]),
}

impl Randomizer {
    /// Piece number `count`, from 0, of the sequence of `seed`.
    #[inline]
    pub(crate) fn draw(&self, seed: u64, count: u64) -> Piece {
        match self {
            Self::Weighted(weights) => {
                let mut total = 0;
                let ends = weights.map(|weight| {
                    total += u32::from(weight);
                    total
                });
                let ticket = Deal::new(seed, Purpose::Pieces, count).below(total);
                // Counting, unlike searching, has no branch to mispredict.
                Piece::ALL[ends.iter().filter(|&&end| end <= ticket).count()]
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        match self {
            Self::Weighted(weights) if *weights == [0; 7] => Err(RulesError::NoPieces),
            Self::Weighted(_) => Ok(()),
        }
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        match self {
            Self::Weighted(weights) => sum.add(0_u8).add_list(*weights),
        };
    }
}
