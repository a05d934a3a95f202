//! The tables of the rotation systems, turned into moves of a placement's corner at compile time.

use super::RotationSystem::{self, Ars, Basic, Nes, Srs};
use crate::board::{Orientation, Piece, Shape, Turn};

/// Columns to the right and rows up.
pub(crate) type Offset = (i8, i8);

const MAX_TESTS: usize = 6;
const SYSTEMS: usize = RotationSystem::ALL.len();

/// What a turn tries, in order.
#[derive(Clone, Copy)]
pub(crate) struct Kicks {
    /// The way the piece faces afterwards.
    pub(crate) to: Orientation,
    offsets: [Offset; MAX_TESTS],
    len: u8,
}

/// The tests after the first, by the orientation before the turn: clockwise, then anticlockwise.
type QuarterTable = [[[Offset; 4]; 2]; 4];

#[rustfmt::skip]
const SRS: QuarterTable = [
    [[(-1, 0), (-1, 1), (0, -2), (-1, -2)], [(1, 0), (1, 1), (0, -2), (1, -2)]],
    [[(1, 0), (1, -1), (0, 2), (1, 2)],     [(1, 0), (1, -1), (0, 2), (1, 2)]],
    [[(1, 0), (1, 1), (0, -2), (1, -2)],    [(-1, 0), (-1, 1), (0, -2), (-1, -2)]],
    [[(-1, 0), (-1, -1), (0, 2), (-1, 2)],  [(-1, 0), (-1, -1), (0, 2), (-1, 2)]],
];

#[rustfmt::skip]
const SRS_I: QuarterTable = [
    [[(-2, 0), (1, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]],
];

#[rustfmt::skip]
const SRS_PLUS_I: QuarterTable = [
    [[(1, 0), (-2, 0), (-2, -1), (1, 2)], [(-1, 0), (2, 0), (2, -1), (-1, 2)]],
    [[(-1, 0), (2, 0), (-1, 2), (2, -1)], [(-1, 0), (2, 0), (-1, -2), (2, 1)]],
    [[(2, 0), (-1, 0), (2, 1), (-1, -2)], [(-2, 0), (1, 0), (-2, 1), (1, -2)]],
    [[(1, 0), (-2, 0), (1, -2), (-2, 1)], [(1, 0), (-2, 0), (1, 2), (-2, -1)]],
];

/// The tests of a half turn after the first. The I has only the first of each row.
const SRS_PLUS_HALF: [[Offset; 5]; 4] = [
    [(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// By rotation system, tetromino, orientation and turn.
const TABLE: &[[[[Kicks; 3]; 4]; 7]; SYSTEMS] = &{
    let mut table = [[[[Kicks::none(Orientation::North); 3]; 4]; 7]; SYSTEMS];
    let mut index = 0;
    while index < SYSTEMS * 7 * 4 * 3 {
        let (turn, rest) = (index % 3, index / 3);
        let (from, rest) = (rest % 4, rest / 4);
        let (piece, system) = (rest % 7, rest / 7);
        table[system][piece][from][turn] = Kicks::work_out(
            RotationSystem::ALL[system],
            Piece::ALL[piece],
            Orientation::ALL[from],
            Turn::ALL[turn],
        );
        index += 1;
    }
    table
};

impl Kicks {
    /// The position of SRS's fifth test among the offsets.
    pub(crate) const FIFTH: usize = 4;

    /// For a tetromino. [`RotationSystem::Basic`] then pushes the piece back inside the walls.
    #[inline]
    pub(crate) fn of(
        system: RotationSystem,
        piece: Piece,
        from: Orientation,
        turn: Turn,
    ) -> &'static Self {
        &TABLE[system as usize][piece as usize][from as usize][turn as usize]
    }

    /// How far each test moves the corner of the tight bounding box.
    #[inline]
    pub(crate) const fn offsets(&self) -> &[Offset] {
        self.offsets.split_at(self.len as usize).0
    }

    const fn work_out(system: RotationSystem, piece: Piece, from: Orientation, turn: Turn) -> Self {
        let flat = (from as u8) % 2 == 0;
        let to = match (system, piece) {
            (Nes | Ars, Piece::O) => from,
            (Nes | Ars, Piece::I | Piece::S | Piece::Z) if flat => Orientation::East,
            (Nes | Ars, Piece::I | Piece::S | Piece::Z) => Orientation::North,
            _ => from.turned(turn),
        };
        if !system.allows(turn) {
            return Self::none(to);
        }
        let later = later_tests(system, piece, from, turn);
        let (before, after) = (corner(system, piece, from), corner(system, piece, to));
        let (dx, dy) = (after.0 - before.0, after.1 - before.1);
        let mut offsets = [(dx, dy); MAX_TESTS];
        let mut test = 0;
        while test < later.len() {
            offsets[test + 1] = (dx + later[test].0, dy + later[test].1);
            test += 1;
        }
        let len = later.len() as u8 + 1;
        Self { to, offsets, len }
    }

    const fn none(to: Orientation) -> Self {
        Self {
            to,
            offsets: [(0, 0); MAX_TESTS],
            len: 0,
        }
    }
}

/// The tests after the first, within the box that the piece turns in.
pub(super) const fn later_tests(
    system: RotationSystem,
    piece: Piece,
    from: Orientation,
    turn: Turn,
) -> &'static [Offset] {
    match (system, piece, turn) {
        (Basic | Nes, ..) | (_, Piece::O, _) | (Ars, Piece::I, _) => &[],
        (Ars, ..) => &[(1, 0), (-1, 0)],
        (_, Piece::I, Turn::Half) => SRS_PLUS_HALF[from as usize].split_at(1).0,
        (_, _, Turn::Half) => &SRS_PLUS_HALF[from as usize],
        (Srs, Piece::I, _) => &SRS_I[from as usize][turn as usize],
        (_, Piece::I, _) => &SRS_PLUS_I[from as usize][turn as usize],
        _ => &SRS[from as usize][turn as usize],
    }
}

/// The corner of the tight bounding box, from a point that stays where it is in a turn.
const fn corner(system: RotationSystem, piece: Piece, facing: Orientation) -> Offset {
    let by_orientation = match (system, piece) {
        (Basic, _) => [(0, -(Shape::of(piece, facing).height as i8)); 4],
        (_, Piece::O) => [(0, 0); 4],
        (Nes, Piece::I) => [(0, 1), (2, 0), (0, 1), (2, 0)],
        (Nes, Piece::S) | (Nes | Ars, Piece::Z) => [(0, 0), (1, 0), (0, 0), (1, 0)],
        (Ars, Piece::I) => [(0, 2), (2, 0), (0, 2), (2, 0)],
        (Ars, Piece::S) => [(0, 0); 4],
        (Ars, _) => [(0, 0), (1, 0), (0, 0), (0, 0)],
        (_, Piece::I) => [(0, 2), (2, 0), (0, 1), (1, 0)],
        _ => IN_SQUARE,
    };
    by_orientation[facing as usize]
}

/// Where the tight bounding box lies in the 3 x 3 square that a piece turns in, by orientation.
pub(crate) const IN_SQUARE: [Offset; 4] = [(0, 1), (1, 0), (0, 0), (0, 0)];
