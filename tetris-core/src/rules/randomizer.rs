//! How pieces are drawn from the seed.

use super::RulesError;
use crate::board::Piece;
use crate::board::letters::as_letters;
use crate::chance::{Purpose, Seed};
use game_support::{Checksum, Deal};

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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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

/// A bit for each piece left in the bag. An empty bag is filled when it is drawn from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bag(u8);

impl Bag {
    const FULL: Self = Self(0x7F);

    pub(crate) fn new(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let set = pieces
            .into_iter()
            .fold(0, |set, piece| set | 1 << piece as u8);
        // A full bag deals as an empty one does, so the two must be equal.
        Self(set % Self::FULL.0)
    }

    pub(crate) fn pieces(self) -> impl Iterator<Item = Piece> {
        let pieces = Piece::ALL.into_iter();
        pieces.filter(move |&piece| self.0 >> piece as u8 & 1 != 0)
    }
}

as_letters!(Bag, 64, |bag| bag.pieces().collect(), |pieces| Self::new(
    pieces.iter().copied()
));

game_support::fields! {
    /// What a randomizer remembers. Each keeps the part that it does not use empty.
    #[derive(Copy, Hash)]
    pub(crate) struct Memory {
        format_1(2) {
            bag: Bag = Bag::default(),
            /// The last piece of the NES randomizer.
            last: Option<Piece> = None,
        }
        later {}
    }
}

impl Memory {
    /// The part that `randomizer` uses.
    pub(crate) fn for_use_by(self, randomizer: &Randomizer) -> Self {
        match randomizer {
            Randomizer::Weighted(_) => Self::default(),
            Randomizer::Bag => Self {
                bag: self.bag,
                ..Self::default()
            },
            Randomizer::Nes => Self {
                last: self.last,
                ..Self::default()
            },
        }
    }

    #[inline]
    fn draw_from_bag(&mut self, deal: &mut Deal) -> Piece {
        if self.bag.0 == 0 {
            self.bag = Bag::FULL;
        }
        let piece = pick(|piece| (self.bag.0 >> piece as u8 & 1).into(), deal);
        self.bag.0 &= !(1 << piece as u8);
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
    pub(crate) fn draw(&self, seed: Seed, count: u64, memory: &mut Memory) -> Piece {
        let deal = &mut seed.deal(Purpose::Pieces, count);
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

game_support::whole_settings!(Randomizer);
