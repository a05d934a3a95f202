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
    /// Three corners for the T. Any other piece makes a mini spin by a turn that leaves it
    /// immobile: it fits one cell neither left, right, up nor down.
    AllMini,
    /// As [`AllMini`](Self::AllMini), and an immobile T without three corners makes a mini too.
    AllMiniPlus,
    /// Three corners for the T. Any other piece makes a full spin if it is immobile.
    All,
}

impl SpinRule {
    #[inline]
    pub(crate) fn counts_corners_of(self, piece: Piece) -> bool {
        self != Self::Off && piece == Piece::T
    }

    /// What it is worth that `piece` is immobile, where its corners do not count.
    #[inline]
    pub(crate) fn when_immobile(self, piece: Piece) -> Spin {
        match self {
            Self::Off | Self::ThreeCorners => Spin::None,
            Self::AllMini | Self::All if piece == Piece::T => Spin::None,
            Self::AllMini | Self::AllMiniPlus => Spin::Mini,
            Self::All => Spin::Full,
        }
    }

    /// The class of a `turn` that ended at `to` with test number `test`, from 0.
    #[inline]
    pub(super) fn classify(self, board: &Board, to: Placement, turn: Turn, test: usize) -> Spin {
        if !self.is_cornered(board, to) {
            self.by_immobility(board, to)
        } else if is_always_full(turn, test) || filled_corners(board, to)[..2] == [true; 2] {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    /// Whether a turn that ends at `to` is a spin.
    #[inline]
    pub(crate) fn allows_at(self, board: &Board, to: Placement) -> bool {
        self.is_cornered(board, to) || self.by_immobility(board, to) != Spin::None
    }

    #[inline]
    fn is_cornered(self, board: &Board, to: Placement) -> bool {
        self.counts_corners_of(to.piece())
            && filled_corners(board, to).map(u8::from).iter().sum::<u8>() >= 3
    }

    #[inline]
    pub(super) fn by_immobility(self, board: &Board, to: Placement) -> Spin {
        match self.when_immobile(to.piece()) {
            spin if spin != Spin::None && is_immobile(board, to) => spin,
            _ => Spin::None,
        }
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        sum.add(self as u8);
    }
}

fn is_immobile(board: &Board, piece: Placement) -> bool {
    let mut ways = [(0, 1), (-1, 0), (1, 0), (0, -1)].into_iter();
    ways.all(|(dx, dy)| board.moved(piece, dx, dy).is_none())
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
