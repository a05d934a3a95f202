//! Where each piece appears, worked out once for a set of rules.

use super::{CustomPiece, RotationSystem};
use crate::board::{Cell, Piece, Placement};

/// What bears on the place where a piece appears.
pub(super) struct Field {
    pub(super) width: u8,
    pub(super) visible: u8,
    pub(super) rows: u8,
    pub(super) spawn_rise: u8,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Entries {
    places: [Placement; Piece::COUNT],
    /// A bit for each tetromino that appears and turns as the rotation system says.
    standard: u32,
}

impl Entries {
    pub(super) fn new(system: RotationSystem, field: &Field, pieces: &[CustomPiece]) -> Self {
        let standard = Piece::ALL
            .into_iter()
            .filter(|&piece| custom(pieces, piece).is_none());
        Self {
            places: Piece::SHAPES.map(|piece| entry(system, field, piece, custom(pieces, piece))),
            standard: standard.fold(0, |set, piece| set | 1 << piece as u8),
        }
    }

    #[inline]
    pub(super) fn of(&self, piece: Piece) -> Placement {
        self.places[piece as usize]
    }

    #[inline]
    pub(super) fn is_standard(&self, piece: Piece) -> bool {
        self.standard >> piece as u8 & 1 == 1
    }
}

/// How `piece` appears and turns, unless the rotation system says that.
pub(super) fn custom(pieces: &[CustomPiece], piece: Piece) -> Option<&CustomPiece> {
    let mut pieces = pieces.iter();
    pieces.find(|custom| custom.piece() == piece && !custom.is_standard())
}

fn entry(
    system: RotationSystem,
    field: &Field,
    piece: Piece,
    custom: Option<&CustomPiece>,
) -> Placement {
    let facing = match custom {
        Some(custom) => custom.in_box().orientation(),
        None => system.first_facing(piece),
    };
    let unplaced = Placement::new(piece, facing, Cell::new(0, 0));
    if unplaced.width() > field.width || unplaced.height() > field.visible {
        // Only a piece that these rules do not deal is so large, and it fits nowhere.
        return unplaced;
    }
    let spawned = system.spawn((piece, facing), field.width, field.visible);
    let (x, y) = (spawned.corner().x(), spawned.corner().y());
    let y = y
        .saturating_add(field.spawn_rise)
        .min(field.rows - unplaced.height());
    Placement::new(piece, facing, Cell::new(x, y))
}
