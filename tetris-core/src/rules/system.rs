//! The rotation systems.

use crate::board::Turn;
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
    /// The Arika Rotation System of the first Grand Master. A piece appears flat side up, centred
    /// or else left of centre, with its highest cells on the top visible row, and keeps its lowest
    /// row when it turns. It kicks one column right and then one left. The I never kicks, and nor
    /// does a flat T, J or L whose first blocked cell, in reading order, is in its middle column.
    Ars,
}

impl RotationSystem {
    pub(super) const ALL: [Self; 5] = [Self::Basic, Self::Srs, Self::SrsPlus, Self::Nes, Self::Ars];

    /// Whether the system has this turn. All have quarter turns; only
    /// [`SrsPlus`](Self::SrsPlus) has half turns.
    #[inline]
    pub const fn allows(self, turn: Turn) -> bool {
        !matches!(turn, Turn::Half) || matches!(self, Self::SrsPlus)
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        sum.add(self as u8);
    }
}

game_support::whole_settings!(RotationSystem);
