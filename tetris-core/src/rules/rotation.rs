//! Where pieces appear and how they turn.

use crate::board::{Board, Cell, Orientation, Piece, Placement, Shape, Turn};
use crate::checksum::Checksum;

/// Where pieces appear and how they turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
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
}

impl RotationSystem {
    /// Where `piece` appears on a field of at least 4 x 4 visible cells, whatever lies there.
    #[inline]
    pub(super) fn spawn(self, piece: Piece, width: u8, height: u8) -> Placement {
        match self {
            Self::Basic => {
                let orientation = match piece {
                    Piece::I => Orientation::East,
                    _ => Orientation::North,
                };
                hang(piece, orientation, width / 2 - 1, height, width)
            }
        }
    }

    #[inline]
    pub(super) fn rotate(self, board: &Board, from: Placement, turn: Turn) -> Option<Placement> {
        let orientation = from.orientation().turned(turn);
        match self {
            Self::Basic => {
                let top = from.corner().y().saturating_add(from.height());
                let to = hang(
                    from.piece(),
                    orientation,
                    from.corner().x(),
                    top,
                    board.width(),
                );
                board.fits(to).then_some(to)
            }
        }
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::Basic => sum.add(0_u8),
        };
    }
}

/// A piece that starts in column `left` just below row `top`, pushed inside the right wall and
/// the floor.
#[inline]
fn hang(piece: Piece, orientation: Orientation, left: u8, top: u8, width: u8) -> Placement {
    let shape = Shape::of(piece, orientation);
    let corner = Cell::new(
        left.min(width - shape.width),
        top.saturating_sub(shape.height),
    );
    Placement::new(piece, orientation, corner)
}
