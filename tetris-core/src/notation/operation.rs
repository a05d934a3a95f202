//! The piece and the flags of a page, which share one number.

use super::FumenError;
use super::digits::{Reader, Writer};
use super::field::{self, CELLS};
use crate::board::Orientation::{self, East, North, South, West};
use crate::board::{Cell, Piece, Placement};

const DIGITS: u32 = 3;
const PIECE_CODES: u32 = 8;
const ORIENTATIONS: [Orientation; 4] = [South, East, North, West];
/// How many values the piece, its orientation and its position take together.
const PLACEMENTS: u32 = PIECE_CODES * ORIENTATIONS.len() as u32 * CELLS;
const FLAGS: usize = 5;

/// What a page does on the way to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Operation {
    /// It is inside the field.
    pub(super) piece: Option<Placement>,
    pub(super) locks: bool,
    pub(super) rises: bool,
    pub(super) mirrors: bool,
}

/// The flags that belong to the string rather than to a page.
#[derive(Clone, Copy)]
pub(super) struct Framing {
    /// Viewers use the guideline's colours if the first page asks for them.
    pub(super) guideline_colours: bool,
    pub(super) comment_follows: bool,
}

impl Operation {
    pub(super) const LOCK: Self = Self {
        piece: None,
        locks: true,
        rises: false,
        mirrors: false,
    };

    pub(super) fn read(reader: &mut Reader) -> Result<(Self, Framing), FumenError> {
        let damaged = FumenError::Piece {
            position: reader.position(),
        };
        let number = reader.number(DIGITS)?;
        let flags = number / PLACEMENTS;
        if flags >> FLAGS != 0 {
            return Err(damaged);
        }
        let [rises, mirrors, guideline_colours, comment_follows, floats]: [bool; FLAGS] =
            core::array::from_fn(|bit| flags >> bit & 1 == 1);
        let place = |piece| placement(piece, number % PLACEMENTS / PIECE_CODES).ok_or(damaged);
        let piece = field::coded_piece((number % PIECE_CODES) as u8);
        let operation = Self {
            piece: piece.map(place).transpose()?,
            locks: !floats,
            rises,
            mirrors,
        };
        Ok((
            operation,
            Framing {
                guideline_colours,
                comment_follows,
            },
        ))
    }

    pub(super) fn write(self, framing: Framing, writer: &mut Writer) {
        let flags: [bool; FLAGS] = [
            self.rises,
            self.mirrors,
            framing.guideline_colours,
            framing.comment_follows,
            !self.locks,
        ];
        let flags = flags
            .iter()
            .rfold(0, |flags, &flag| flags << 1 | u32::from(flag));
        writer.number(flags * PLACEMENTS + self.piece.map_or(0, number), DIGITS);
    }
}

pub(super) fn is_inside(placement: Placement) -> bool {
    placement.piece().is_tetromino() && placement.cells().all(field::contains)
}

fn placement(piece: Piece, pose: u32) -> Option<Placement> {
    let orientation = ORIENTATIONS[pose as usize % ORIENTATIONS.len()];
    let anchor = field::cell((pose as usize / ORIENTATIONS.len()) as u8)?;
    let (dx, dy) = anchor_offset(piece, orientation);
    let corner = Cell::new(anchor.x().checked_sub(dx)?, anchor.y().checked_sub(dy)?);
    Some(Placement::new(piece, orientation, corner)).filter(|&placement| is_inside(placement))
}

fn number(placement: Placement) -> u32 {
    let (piece, orientation) = (placement.piece(), placement.orientation());
    let (corner, (dx, dy)) = (placement.corner(), anchor_offset(piece, orientation));
    let anchor = usize::from(field::index(Cell::new(corner.x() + dx, corner.y() + dy)));
    let turn = ORIENTATIONS
        .iter()
        .take_while(|&&other| other != orientation);
    let pose = (anchor * ORIENTATIONS.len() + turn.count()) as u32;
    pose * PIECE_CODES + u32::from(field::piece_code(piece))
}

/// From a piece's bottom-left corner to the cell that a fumen gives as its position.
fn anchor_offset(piece: Piece, orientation: Orientation) -> (u8, u8) {
    match (piece, orientation) {
        (Piece::I, North | South) | (Piece::T | Piece::J | Piece::L, North) => (1, 0),
        (Piece::I, East | West) => (0, 2),
        (Piece::O, _) | (Piece::Z, East | West) | (Piece::T | Piece::J | Piece::L, East) => (0, 1),
        _ => (1, 1),
    }
}
