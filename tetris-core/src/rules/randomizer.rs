//! How pieces are drawn from the seed.

use super::RulesError;
use crate::board::Piece;
use crate::chance::{Deal, Purpose};
use crate::checksum::Checksum;

/// The pieces in the order of the NES cartridge, with the ids that bias its second roll.
const NES_PIECES: [(Piece, u32); 7] = [
    (Piece::T, 2),
    (Piece::J, 7),
    (Piece::Z, 8),
    (Piece::O, 10),
    (Piece::S, 11),
    (Piece::L, 14),
    (Piece::I, 18),
];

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
    /// The seven pieces in a shuffled order, and then again.
    Bag,
    /// The NES cartridge's: one of eight, rolled again with its bias if that is the spare or the
    /// last piece drawn. The rolls come from the seed, so timing does not change them.
    Nes,
}

/// What a randomizer remembers. Each keeps the part that it does not use empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory {
    /// A bit for each piece left in the bag. An empty bag is filled when it is drawn from.
    bag: u8,
    last: Option<Piece>,
}

impl Memory {
    const FULL_BAG: u8 = 0x7F;

    pub(crate) fn new(bag: impl IntoIterator<Item = Piece>, last: Option<Piece>) -> Self {
        let bag = bag.into_iter().fold(0, |set, piece| set | 1 << piece as u8);
        // A full bag deals as an empty one does, so the two must be equal.
        let bag = bag % Self::FULL_BAG;
        Self { bag, last }
    }

    pub(crate) fn bag(self) -> impl Iterator<Item = Piece> {
        let pieces = Piece::ALL.into_iter();
        pieces.filter(move |&piece| self.bag >> piece as u8 & 1 != 0)
    }

    pub(crate) fn last(self) -> Option<Piece> {
        self.last
    }

    /// The part that `randomizer` uses.
    pub(crate) fn for_use_by(self, randomizer: &Randomizer) -> Self {
        match randomizer {
            Randomizer::Weighted(_) => Self::default(),
            Randomizer::Bag => Self { last: None, ..self },
            Randomizer::Nes => Self { bag: 0, ..self },
        }
    }

    #[inline]
    fn draw_from_bag(&mut self, deal: &mut Deal) -> Piece {
        if self.bag == 0 {
            self.bag = Self::FULL_BAG;
        }
        let piece = pick(|piece| (self.bag >> piece as u8 & 1).into(), deal);
        self.bag &= !(1 << piece as u8);
        piece
    }

    fn roll_like_nes(&mut self, deal: &mut Deal) -> Piece {
        let piece = match NES_PIECES.get(deal.below(8) as usize) {
            Some(&(piece, _)) if Some(piece) != self.last => piece,
            _ => {
                let last = NES_PIECES
                    .iter()
                    .find(|&&(piece, _)| Some(piece) == self.last);
                let id = last.map_or(0, |&(_, id)| id);
                NES_PIECES[(deal.below(8) + id) as usize % 7].0
            }
        };
        self.last = Some(piece);
        piece
    }
}

/// A piece, in proportion to its weight.
#[inline]
fn pick(weight: impl Fn(Piece) -> u16, deal: &mut Deal) -> Piece {
    let mut total = 0;
    let ends = Piece::ALL.map(|piece| {
        total += u32::from(weight(piece));
        total
    });
    let ticket = deal.below(total);
    // Counting, unlike searching, has no branch to mispredict.
    Piece::ALL[ends.iter().filter(|&&end| end <= ticket).count()]
}

impl Randomizer {
    /// Piece number `count`, from 0, of the sequence of `seed`.
    #[inline]
    pub(crate) fn draw(&self, seed: u64, count: u64, memory: &mut Memory) -> Piece {
        let deal = &mut Deal::new(seed, Purpose::Pieces, count);
        match self {
            Self::Weighted(weights) => pick(|piece| weights[piece as usize], deal),
            Self::Bag => memory.draw_from_bag(deal),
            Self::Nes => memory.roll_like_nes(deal),
        }
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        match self {
            Self::Weighted(weights) if *weights == [0; 7] => Err(RulesError::NoPieces),
            _ => Ok(()),
        }
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        match self {
            Self::Weighted(weights) => sum.add(0_u8).add_list(*weights),
            Self::Bag => sum.add(1_u8),
            Self::Nes => sum.add(2_u8),
        };
    }
}
