//! The cells of each piece in each orientation, worked out at compile time.

use super::{Orientation, Piece};

/// Four cells in their tight bounding box.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))] // A table of shapes is indexed by shifts alone.
pub(crate) struct Shape {
    /// `(x, y)` from the box's bottom-left corner.
    pub(crate) cells: [(u8, u8); 4],
    /// The same cells as a bit for each row of each column.
    pub(super) columns: [u8; 4],
    pub(crate) width: u8,
    pub(crate) height: u8,
}

/// In the order of [`Piece::ALL`].
const FACING_NORTH: [Shape; 7] = [
    Shape::new(4, 1, [(0, 0), (1, 0), (2, 0), (3, 0)]),
    Shape::new(2, 2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
    Shape::new(3, 2, [(0, 0), (1, 0), (2, 0), (2, 1)]),
    Shape::new(3, 2, [(0, 0), (1, 0), (2, 0), (0, 1)]),
    Shape::new(3, 2, [(0, 0), (1, 0), (2, 0), (1, 1)]),
    Shape::new(3, 2, [(1, 0), (2, 0), (0, 1), (1, 1)]),
    Shape::new(3, 2, [(0, 0), (1, 0), (1, 1), (2, 1)]),
];

const SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[FACING_NORTH[0]; 4]; 7];
    let mut piece = 0;
    while piece < shapes.len() {
        let north = FACING_NORTH[piece];
        let east = north.turned_clockwise();
        let south = east.turned_clockwise();
        shapes[piece] = [north, east, south, south.turned_clockwise()];
        piece += 1;
    }
    shapes
};

impl Shape {
    #[inline]
    pub(crate) const fn of(piece: Piece, orientation: Orientation) -> &'static Self {
        &SHAPES[piece as usize][orientation as usize]
    }

    const fn new(width: u8, height: u8, cells: [(u8, u8); 4]) -> Self {
        let mut columns = [0; 4];
        let mut index = 0;
        while index < cells.len() {
            let (x, y) = cells[index];
            columns[x as usize] |= 1 << y;
            index += 1;
        }
        Self {
            cells,
            columns,
            width,
            height,
        }
    }

    const fn turned_clockwise(self) -> Self {
        let mut cells = self.cells;
        let mut index = 0;
        while index < cells.len() {
            let (x, y) = cells[index];
            cells[index] = (y, self.width - 1 - x);
            index += 1;
        }
        Self::new(self.height, self.width, cells)
    }
}
