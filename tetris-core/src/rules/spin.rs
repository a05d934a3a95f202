//! Which turns count as spins.

use super::kicks::{IN_SQUARE, Kicks, Offset};
use crate::board::{Board, Orientation, Piece, Placement, Turn};
use game_support::Checksum;

/// The class of the last move of a piece. Anything but a turn gives [`Spin::None`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// A mini spin.
    Mini,
    /// A full spin.
    Full,
}

/// Which turns count as spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum SpinRule {
    /// None does.
    Off,
    /// A turn that leaves a T with three or four of the cells diagonal to its centre filled or off
    /// the board. The spin is full if the two beside its point are among them, or if a quarter
    /// turn took its fifth test; otherwise it is mini.
    ThreeCorners,
}

impl SpinRule {
    #[inline]
    pub(crate) fn applies_to(self, piece: Piece) -> bool {
        self == Self::ThreeCorners && piece == Piece::T
    }

    /// The class of a `turn` that ended at `to` with test number `test`, from 0.
    #[inline]
    pub(super) fn classify(self, board: &Board, to: Placement, turn: Turn, test: usize) -> Spin {
        if !self.allows_at(board, to) {
            Spin::None
        } else if is_always_full(turn, test) || filled_corners(board, to)[..2] == [true; 2] {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    /// Whether a turn that ends at `to` is a spin.
    #[inline]
    pub(crate) fn allows_at(self, board: &Board, to: Placement) -> bool {
        self.applies_to(to.piece())
            && filled_corners(board, to).map(u8::from).iter().sum::<u8>() >= 3
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::Off => sum.add(0_u8),
            Self::ThreeCorners => sum.add(1_u8),
        };
    }
}

/// Which of its [`corners`] are filled or off the board.
fn filled_corners(board: &Board, piece: Placement) -> [bool; 4] {
    corners(piece.orientation()).map(|(dx, dy)| {
        let cell = piece.offset(dx, dy).map(Placement::corner);
        cell.is_none_or(|cell| !board.contains(cell) || board.get(cell).is_some())
    })
}

/// Whether this test of a turn makes a full spin of what would be a mini.
#[inline]
pub(crate) const fn is_always_full(turn: Turn, test: usize) -> bool {
    test == Kicks::FIFTH && !matches!(turn, Turn::Half)
}

/// The cells diagonal to the centre of a T, from its corner. The two beside its point come first.
#[inline]
pub(crate) fn corners(facing: Orientation) -> [Offset; 4] {
    const CLOCKWISE: [Offset; 4] = [(0, 2), (2, 2), (2, 0), (0, 0)];
    let (left, bottom) = IN_SQUARE[facing as usize];
    core::array::from_fn(|index| {
        let (x, y) = CLOCKWISE[(index + facing as usize) % 4];
        (x - left, y - bottom)
    })
}

crate::wire::whole_or_off!(SpinRule = SpinRule::Off);
game_support::whole_settings!(Spin);
