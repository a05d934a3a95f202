//! The cells of each piece in each orientation, worked out at compile time.

use super::{Orientation, Piece};

/// A piece's cells in their tight bounding box.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))] // A table of shapes is indexed by shifts alone.
pub(crate) struct Shape {
    /// `(x, y)` from the box's bottom-left corner. A smaller piece repeats a cell.
    pub(crate) cells: [(u8, u8); 4],
    /// Read only for a pentomino, so that the others do not pay for it.
    pub(super) fifth: (u8, u8),
    /// The first four cells as a bit for each row of each column.
    pub(super) columns: [u8; 4],
    pub(crate) width: u8,
    pub(crate) height: u8,
}

const SHAPES: &[[Shape; 4]; Piece::COUNT] = &{
    let mut shapes = [[Shape::drawn("#", 0); 4]; Piece::COUNT];
    let mut index = 0;
    while index < 4 * Piece::COUNT {
        shapes[index / 4][index % 4] = Shape::drawn(Piece::PICTURES[index / 4], index % 4);
        index += 1;
    }
    shapes
};

impl Shape {
    #[inline]
    pub(crate) const fn of(piece: Piece, orientation: Orientation) -> &'static Self {
        &SHAPES[piece as usize][orientation as usize]
    }

    /// The shape in `picture`, after so many quarter turns clockwise.
    const fn drawn(picture: &str, turns: usize) -> Self {
        let picture = picture.as_bytes();
        let mut across = 0;
        while across < picture.len() && picture[across] != b'/' {
            across += 1;
        }
        let rows = (picture.len() + 1) / (across + 1);
        let (width, height) = match turns % 2 {
            0 => (across, rows),
            _ => (rows, across),
        };
        let (mut cells, mut columns, mut count) = ([(0, 0); 5], [0; 4], 0);
        // Column by column, so that only the fifth cell can lie in a fifth column.
        let mut place = 0;
        while place < width * height {
            let (x, y) = (place / height, place % height);
            let (column, row) = match turns {
                0 => (x, rows - 1 - y),
                1 => (across - 1 - y, rows - 1 - x),
                2 => (across - 1 - x, y),
                _ => (y, x),
            };
            if picture[row * (across + 1) + column] == b'#' {
                if count == 0 {
                    cells = [(x as u8, y as u8); 5];
                }
                if count < columns.len() {
                    columns[x] |= 1 << y;
                }
                cells[count] = (x as u8, y as u8);
                count += 1;
            }
            place += 1;
        }
        Self {
            cells: [cells[0], cells[1], cells[2], cells[3]],
            fifth: cells[4],
            columns,
            width: width as u8,
            height: height as u8,
        }
    }
}
