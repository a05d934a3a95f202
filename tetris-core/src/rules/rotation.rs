//! Where pieces appear and how they turn.

use super::kicks::Kicks;
use crate::board::{Board, Cell, Orientation, Piece, Placement, Shape, Turn};
use game_support::Checksum;

/// Where pieces appear and how they turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum RotationSystem {
    /// A piece appears facing north (the I upright), with the top-left corner of its tight
    /// bounding box on the top visible row, in column `width / 2 - 1` or as near as fits.
    ///
    /// That corner stays when it turns. The piece is pushed back inside the right wall and the
    /// floor, and the turn is refused if it then overlaps the stack.
    Basic,
    /// The Super Rotation System. A piece appears facing north, centred or else left of centre,
    /// with its lowest cells on the top visible row or as near as the hidden rows allow. A turn
    /// takes the first of five tests that fits.
    Srs,
    /// [`Srs`](Self::Srs) with mirror-symmetric kicks for the I, and with half turns, which have
    /// two tests for the I and six for the others.
    SrsPlus,
    /// A piece appears flat side up, centred or else right of centre, with its highest cells on
    /// the top visible row. There are no kicks. The I, S and Z face only north or east.
    Nes,
}

impl RotationSystem {
    pub(super) const ALL: [Self; 4] = [Self::Basic, Self::Srs, Self::SrsPlus, Self::Nes];

    /// Whether the system has this turn. All have quarter turns; only
    /// [`SrsPlus`](Self::SrsPlus) has half turns.
    #[inline]
    pub const fn allows(self, turn: Turn) -> bool {
        !matches!(turn, Turn::Half) || matches!(self, Self::SrsPlus)
    }

    /// Where `piece` appears, whatever lies there, on a field of at least 4 x 4 visible cells
    /// that is `rows` high in all.
    #[inline]
    pub(super) fn spawn(self, piece: Piece, width: u8, visible: u8, rows: u8) -> Placement {
        let orientation = match (self, piece) {
            (Self::Basic, Piece::I) => Orientation::East,
            (Self::Nes, Piece::T | Piece::J | Piece::L) => Orientation::South,
            _ => Orientation::North,
        };
        let shape = Shape::of(piece, orientation);
        let (spare, hanging) = (width - shape.width, visible - shape.height);
        let corner = match self {
            Self::Basic => Cell::new(spare.min(width / 2 - 1), hanging),
            Self::Srs | Self::SrsPlus => {
                Cell::new(spare / 2, (visible - 1).min(rows - shape.height))
            }
            Self::Nes => Cell::new(spare.div_ceil(2), hanging),
        };
        Placement::new(piece, orientation, corner)
    }

    /// Where the piece ends up, and by which test, counted from 0.
    #[inline]
    pub(super) fn rotate(
        self,
        board: &Board,
        from: Placement,
        turn: Turn,
    ) -> Option<(Placement, usize)> {
        let kicks = Kicks::of(self, from.piece(), from.orientation(), turn);
        let turned = Placement::new(from.piece(), kicks.to, from.corner());
        let mut tests = kicks.offsets().iter().enumerate();
        tests.find_map(|(test, &(dx, dy))| {
            let to = match self {
                Self::Basic => pushed_inside(turned, dy, board.width()),
                _ => turned.offset(dx, dy)?,
            };
            board.fits(to).then_some((to, test))
        })
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::Basic => sum.add(0_u8),
            Self::Srs => sum.add(1_u8),
            Self::SrsPlus => sum.add(2_u8),
            Self::Nes => sum.add(3_u8),
        };
    }
}

/// A piece raised by `dy`, and pushed inside the right wall and the floor.
#[inline]
fn pushed_inside(piece: Placement, dy: i8, width: u8) -> Placement {
    let x = piece.corner().x().min(width - piece.width());
    let y = piece.corner().y().saturating_add_signed(dy);
    Placement::new(piece.piece(), piece.orientation(), Cell::new(x, y))
}

game_support::whole_settings!(RotationSystem);
