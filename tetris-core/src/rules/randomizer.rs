//! How pieces are drawn from the seed.

use super::{CustomPiece, RulesError};
use crate::board::Piece;
use crate::board::letters::as_letters;
use crate::chance::{Purpose, Seed};
use game_support::{Checksum, Deal, Fold};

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
    /// Independent draws, in proportion to these weights, in the order of [`Piece::ALL`]. Custom
    /// pieces bring their own weights.
    Weighted([u16; 7]),
    /// Each piece once, in a shuffled order, and then again: the 7-bag.
    Bag,
    /// The NES cartridge's: one of eight, rolled again with its bias if that is the spare or the
    /// last piece drawn. The rolls come from the seed, so timing does not change them. With custom
    /// pieces the second roll has no bias.
    Nes,
    /// The Grand Master's: draws until a piece comes that is none of the last four, which begin as
    /// four Zs. The first piece is no S, Z or O.
    History {
        /// How often it draws at most: at least 1. The last draw stands.
        rolls: u8,
    },
}

/// A bit for each piece left in the bag. An empty bag is filled when it is drawn from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Bag(u32);

impl Bag {
    const TETROMINOES: Self = Self(0x7F);

    pub(crate) fn new(pieces: impl IntoIterator<Item = Piece>) -> Self {
        let bits = pieces.into_iter().map(|piece| 1 << piece as u8);
        Self(bits.fold(0, |set, bit| set | bit))
    }

    /// The pieces that rules with this list deal.
    #[inline]
    pub(crate) fn full(custom: &[CustomPiece]) -> Self {
        match custom {
            [] => Self::TETROMINOES,
            _ => Self::new(custom.iter().map(CustomPiece::piece)),
        }
    }

    #[inline]
    pub(crate) fn contains(self, piece: Piece) -> bool {
        self.0 >> piece as u8 & 1 != 0
    }

    #[inline]
    pub(crate) const fn bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(crate) fn pieces(self) -> impl Iterator<Item = Piece> {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let piece = *Piece::SHAPES.get(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(piece)
        })
    }

    /// Any piece of a bag that is not empty.
    #[inline]
    fn pick(self, deal: &mut Deal) -> Piece {
        if self.0 <= Self::TETROMINOES.0 {
            let (count, pieces) = &BAGS_OF_TETROMINOES[self.0 as usize];
            return pieces[deal.below((*count).into()) as usize];
        }
        self.nth(deal.below(self.0.count_ones()))
    }

    #[inline(never)]
    fn nth(self, ticket: u32) -> Piece {
        self.pieces().nth(ticket as usize).unwrap_or(Piece::I)
    }
}

/// How many pieces each holds, and which.
const BAGS_OF_TETROMINOES: &[(u8, [Piece; 7]); 128] = &{
    let mut bags = [(0, [Piece::I; 7]); 128];
    let mut index = 0;
    while index < 128 * 7 {
        let (bits, piece) = (index / 7, index % 7);
        let (count, pieces) = &mut bags[bits];
        if bits >> piece & 1 == 1 {
            pieces[*count as usize] = Piece::ALL[piece];
            *count += 1;
        }
        index += 1;
    }
    bags
};

/// The last four pieces, oldest first; none before the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct History(Option<[Piece; 4]>);

as_letters!(
    History,
    4,
    |history| history.0.into_iter().flatten().collect(),
    |pieces| Self(pieces.try_into().ok())
);

impl Fold for History {
    fn fold_into(&self, sum: &mut Checksum) {
        sum.fold(&self.0);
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
        later {
            history: History = History::default(),
        }
    }
}

impl Memory {
    /// The part that `randomizer` uses with these pieces.
    pub(crate) fn for_use_by(self, randomizer: &Randomizer, custom: &[CustomPiece]) -> Self {
        let (mut used, full) = (Self::default(), Bag::full(custom));
        match randomizer {
            Randomizer::Weighted(_) => {}
            // A full bag deals as an empty one does, so the two must be equal.
            Randomizer::Bag => used.bag = Bag((self.bag.0 & full.0) % full.0),
            Randomizer::Nes => used.last = self.last,
            Randomizer::History { .. } => used.history = self.history,
        }
        used
    }

    #[inline]
    fn draw_from_bag(&mut self, custom: &[CustomPiece], deal: &mut Deal) -> Piece {
        if self.bag.0 == 0 {
            self.bag = Bag::full(custom);
        }
        let piece = self.bag.pick(deal);
        self.bag.0 &= !(1 << piece as u8);
        piece
    }

    #[inline(never)]
    fn roll_against_history(&mut self, all: Bag, rolls: u8, deal: &mut Deal) -> Piece {
        let piece = match self.history.0 {
            None => match all.0 & !Bag::new([Piece::S, Piece::Z, Piece::O]).0 {
                0 => all.pick(deal),
                openers => Bag(openers).pick(deal),
            },
            Some(recent) => {
                let mut spare_rolls = (1..rolls).map(|_| all.pick(deal));
                let fresh = spare_rolls.find(|piece| !recent.contains(piece));
                fresh.unwrap_or_else(|| all.pick(deal))
            }
        };
        let [_, second, third, fourth] = self.history.0.unwrap_or([Piece::Z; 4]);
        self.history.0 = Some([second, third, fourth, piece]);
        piece
    }

    #[inline(never)]
    fn roll_twice(&mut self, all: Bag, deal: &mut Deal) -> Piece {
        let first = all
            .pieces()
            .nth(deal.below(all.0.count_ones() + 1) as usize);
        let fresh = first.filter(|_| first != self.last);
        *self.last.insert(fresh.unwrap_or_else(|| all.pick(deal)))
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

/// A tetromino, in proportion to its weight.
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

#[inline(never)]
fn pick_by_own_weight(custom: &[CustomPiece], deal: &mut Deal) -> Piece {
    let mut ticket = deal.below(custom.iter().map(|one| u32::from(one.weight())).sum());
    let chosen = custom.iter().find(|one| {
        let is_chosen;
        (ticket, is_chosen) = ticket.overflowing_sub(one.weight().into());
        is_chosen
    });
    chosen.map_or(Piece::I, CustomPiece::piece)
}

impl Randomizer {
    /// Piece number `count`, from 0, of the sequence of `seed`.
    #[inline]
    pub(crate) fn draw(
        &self,
        custom: &[CustomPiece],
        seed: Seed,
        count: u64,
        memory: &mut Memory,
    ) -> Piece {
        // A deal that stays in registers works out only the words that its first draw needs.
        match self {
            Self::Bag => memory.draw_from_bag(custom, &mut seed.deal(Purpose::Pieces, count)),
            Self::Weighted(_) | Self::Nes | Self::History { .. } => {
                self.draw_any(custom, &mut seed.deal(Purpose::Pieces, count), memory)
            }
        }
    }

    fn draw_any(&self, custom: &[CustomPiece], deal: &mut Deal, memory: &mut Memory) -> Piece {
        match (self, custom) {
            (Self::Bag, _) => memory.draw_from_bag(custom, deal),
            (Self::Weighted(weights), []) => pick(|piece| weights[piece as usize], deal),
            (Self::Weighted(_), _) => pick_by_own_weight(custom, deal),
            (Self::Nes, []) => memory.roll_like_nes(deal),
            (Self::Nes, _) => memory.roll_twice(Bag::full(custom), deal),
            (&Self::History { rolls }, _) => {
                memory.roll_against_history(Bag::full(custom), rolls, deal)
            }
        }
    }

    pub(super) fn check(&self, custom: &[CustomPiece]) -> Result<(), RulesError> {
        let deals = match (self, custom) {
            (Self::Weighted(weights), []) => *weights != [0; 7],
            (Self::Weighted(_), _) => custom.iter().any(|one| one.weight() > 0),
            (Self::History { rolls }, _) => *rolls > 0,
            (Self::Bag | Self::Nes, _) => true,
        };
        deals.then_some(()).ok_or(RulesError::NoPieces)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        match self {
            Self::Weighted(weights) => sum.add(0_u8).add_list(*weights),
            Self::Bag => sum.add(1_u8),
            Self::Nes => sum.add(2_u8),
            Self::History { rolls } => sum.add(3_u8).add(*rolls),
        };
    }
}

game_support::whole_settings!(Randomizer);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bag_has_a_bit_for_each_piece() {
        assert_eq!(Bag::new([Piece::O, Piece::T]).bits(), 0b1_0010);
    }
}
