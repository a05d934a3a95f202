//! A move, and a set of the moves of one piece.

use core::borrow::Borrow;
use core::fmt;
use core::iter::FusedIterator;

use arrayvec::ArrayVec;
use bytemuck::cast_slice;

use super::plane::Plane;
use super::search::each;
use crate::board::{Cell, MAX_WIDTH, Orientation, Piece, Placement};
use crate::rules::Spin;

const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// A column of the highest board takes a word.
const MAX_WORDS: usize = SPINS.len() * Orientation::ALL.len() * MAX_WIDTH;

/// Enough for a low stack without spins.
const FEW_WORDS: usize = 16;

/// Where a piece is, and the spin with which it got there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    placement: Placement,
    spin: Spin,
}

impl Move {
    /// A move to `placement` that ends with `spin`.
    #[inline]
    pub const fn new(placement: Placement, spin: Spin) -> Self {
        Self { placement, spin }
    }

    /// Where the piece is.
    #[inline]
    pub const fn placement(self) -> Placement {
        self.placement
    }

    /// The class of its last step.
    #[inline]
    pub const fn spin(self) -> Spin {
        self.spin
    }
}

/// Moves of one piece, gathered one by one. Their corners are on a board.
#[derive(Clone, Debug)]
pub(crate) struct MoveTable([u64; MAX_WORDS]);

impl Default for MoveTable {
    fn default() -> Self {
        Self([0; MAX_WORDS])
    }
}

impl MoveTable {
    #[inline]
    fn locate(one: Move) -> (usize, u64) {
        let (place, corner) = (one.placement.listed(), one.placement.corner());
        let plane = one.spin as usize * 4 + place.orientation() as usize;
        (
            plane * MAX_WIDTH + usize::from(corner.x()),
            1 << (63 - corner.y()),
        )
    }

    #[inline]
    pub(crate) fn insert(&mut self, one: Move) {
        let (word, bit) = Self::locate(one);
        self.0[word] |= bit;
    }

    /// Returns whether it was there.
    #[inline]
    pub(crate) fn remove(&mut self, one: Move) -> bool {
        let (word, bit) = Self::locate(one);
        let was_there = self.0[word] & bit != 0;
        self.0[word] &= !bit;
        was_there
    }

    pub(crate) fn into_moves(self, piece: Piece) -> Moves {
        Moves {
            words: Words::Many(self.0.into()),
            row_bits: u64::BITS.ilog2() as u8,
            floor: 0,
            piece,
        }
    }
}

/// The moves of one piece, from [`Rules::moves`](crate::Rules::moves). It owns no heap memory.
///
/// The same cells are listed once for each spin with which they can be reached: an I, S or Z
/// faces north or east, and an O north. The order is the same on every platform, but may change
/// between releases.
#[derive(Clone)]
pub struct Moves {
    /// A bit for each spin, orientation, column and row, the last from the top.
    words: Words,
    /// The bits of a column, as a power of two.
    row_bits: u8,
    /// The lowest of those rows.
    floor: u8,
    piece: Piece,
}

/// The usual set is small, and is made without touching the memory that a large one needs.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box would allocate")]
enum Words {
    Few(FewWords),
    Many(ArrayVec<u64, MAX_WORDS>),
}

/// Aligned, so that each plane is stored whole and a read of it does not wait for its parts.
#[derive(Clone)]
#[repr(align(32))]
struct FewWords([u64; FEW_WORDS]);

impl Moves {
    #[inline]
    pub(crate) fn none(piece: Piece) -> Self {
        Self {
            words: Words::Few(FewWords([0; FEW_WORDS])),
            row_bits: 0,
            floor: 0,
            piece,
        }
    }

    /// The moves of the first `SPINS` classes of spin, by orientation, in planes that start at
    /// row `floor`.
    #[cfg_attr(not(debug_assertions), inline(always))]
    #[cfg_attr(debug_assertions, inline)]
    pub(super) fn new<P: Plane, const SPINS: usize>(
        piece: Piece,
        floor: u8,
        planes: [[P; 4]; SPINS],
    ) -> Self {
        let packed = planes.map(|layer| each(|facing| layer[facing].words()));
        let words: &[u64] = cast_slice(packed.as_flattened());
        Self {
            words: match words.try_into() {
                Ok(few) => Words::Few(FewWords(few)),
                Err(_) => Words::Many(words.try_into().expect("no planes are larger")),
            },
            row_bits: P::ROWS.ilog2() as u8,
            floor,
            piece,
        }
    }

    #[inline]
    fn words(&self) -> &[u64] {
        match &self.words {
            Words::Few(FewWords(words)) => words,
            Words::Many(words) => words,
        }
    }

    /// The rows that it has room for, which tell what search has made it.
    #[cfg(test)]
    pub(super) fn rows(&self) -> core::ops::Range<u8> {
        self.floor..self.floor + (1 << self.row_bits)
    }

    /// How many moves there are.
    #[inline]
    pub fn len(&self) -> usize {
        match &self.words {
            // A known length, so the loop is written out.
            Words::Few(FewWords(words)) => count(words),
            Words::Many(words) => count(words),
        }
    }

    /// Whether there is no move, because the piece has no room.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.words().iter().all(|&word| word == 0)
    }

    /// Whether a move of the same piece has the cells and the spin of `wanted`.
    pub fn contains(&self, wanted: Move) -> bool {
        let (placement, spin) = (wanted.placement.listed(), wanted.spin);
        let (x, y) = (placement.corner().x(), placement.corner().y());
        let y = y.wrapping_sub(self.floor);
        let (x, y, rows) = (usize::from(x), usize::from(y), 1 << self.row_bits);
        if placement.piece() != self.piece || x >= MAX_WIDTH || y >= rows {
            return false;
        }
        let plane = spin as usize * 4 + placement.orientation() as usize;
        let bit = (plane * MAX_WIDTH + x) * rows + (rows - 1 - y);
        let word = self.words().get(bit / 64);
        word.is_some_and(|word| word >> (bit % 64) & 1 == 1)
    }

    /// The moves, one by one.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Move> + Clone {
        Cursor::at_start(self)
    }
}

impl PartialEq for Moves {
    fn eq(&self, other: &Self) -> bool {
        self.len() == other.len() && self.iter().all(|listed| other.contains(listed))
    }
}

impl Eq for Moves {}

impl fmt::Debug for Moves {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

#[inline]
fn count(words: &[u64]) -> usize {
    words.iter().map(|word| word.count_ones()).sum::<u32>() as usize
}

/// Goes through moves, borrowed or owned.
#[derive(Clone, Debug)]
struct Cursor<M> {
    moves: M,
    words_read: usize,
    /// What is left of the last of them.
    word: u64,
}

impl<M> Cursor<M> {
    #[inline]
    fn at_start(moves: M) -> Self {
        Self {
            moves,
            words_read: 0,
            word: 0,
        }
    }
}

impl<M: Borrow<Moves>> Iterator for Cursor<M> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let moves = self.moves.borrow();
        while self.word == 0 {
            self.word = *moves.words().get(self.words_read)?;
            self.words_read += 1;
        }
        let bit = (self.words_read - 1) * 64 + self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        let (column, y) = (bit >> moves.row_bits, !bit & ((1 << moves.row_bits) - 1));
        let (plane, x) = (column / MAX_WIDTH, column % MAX_WIDTH);
        let corner = Cell::new(x as u8, y as u8 + moves.floor);
        let placement = Placement::new(moves.piece, Orientation::ALL[plane % 4], corner);
        Some(Move::new(placement, SPINS[(plane / 4).min(2)]))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let unread = &self.moves.borrow().words()[self.words_read..];
        let left = count(unread) + self.word.count_ones() as usize;
        (left, Some(left))
    }
}

impl<M: Borrow<Moves>> ExactSizeIterator for Cursor<M> {}

impl IntoIterator for Moves {
    type Item = Move;
    type IntoIter = MovesIntoIter;

    #[inline]
    fn into_iter(self) -> MovesIntoIter {
        MovesIntoIter(Cursor::at_start(self))
    }
}

impl IntoIterator for &Moves {
    type Item = Move;
    type IntoIter = MovesIntoIter;

    #[inline]
    fn into_iter(self) -> MovesIntoIter {
        self.clone().into_iter()
    }
}

/// The iterator that [`Moves`] turns into.
#[derive(Clone, Debug)]
pub struct MovesIntoIter(Cursor<Moves>);

impl Iterator for MovesIntoIter {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for MovesIntoIter {}

impl FusedIterator for MovesIntoIter {}
