//! The cells of a page, stored as runs of differences from the page before.

use super::FumenError;
use super::digits::{Reader, Writer};
use crate::board::{Board, Cell, Piece, Placement, Tile};

pub(super) const WIDTH: u8 = 10;
pub(super) const HEIGHT: u8 = 23;
/// With the garbage row, which waits below the floor.
const ROWS: usize = HEIGHT as usize + 1;
pub(super) const CELLS: u32 = ROWS as u32 * WIDTH as u32;

/// The pieces with the codes 1 to 7.
const PIECES: [Piece; 7] = [
    Piece::I,
    Piece::L,
    Piece::O,
    Piece::Z,
    Piece::T,
    Piece::J,
    Piece::S,
];
const EMPTY: u8 = 0;
const GREY: u8 = 8;
const RUN_DIGITS: u32 = 2;
/// One run of no difference.
const UNCHANGED: u32 = GREY as u32 * CELLS + CELLS - 1;

pub(super) fn piece_code(piece: Piece) -> u8 {
    PIECES.iter().take_while(|&&other| other != piece).count() as u8 + 1
}

pub(super) fn coded_piece(code: u8) -> Option<Piece> {
    PIECES.get(usize::from(code.checked_sub(1)?)).copied()
}

pub(super) fn contains(cell: Cell) -> bool {
    cell.x() < WIDTH && cell.y() < HEIGHT
}

/// The place of a cell of the field, counted along the rows from the top.
pub(super) fn index(cell: Cell) -> u8 {
    (HEIGHT - 1 - cell.y()) * WIDTH + cell.x()
}

/// The cell at `index`; `None` in the garbage row.
pub(super) fn cell(index: u8) -> Option<Cell> {
    Some(Cell::new(
        index % WIDTH,
        (HEIGHT - 1).checked_sub(index / WIDTH)?,
    ))
}

/// Colour codes, in rows from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Field([[u8; WIDTH as usize]; ROWS]);

impl Field {
    pub(super) fn from_board(board: &Board) -> Result<Self, FumenError> {
        if board.width() != WIDTH || board.stack_height() > HEIGHT {
            return Err(FumenError::DoesNotFit);
        }
        let mut field = Self::default();
        board
            .tiles()
            .for_each(|(cell, tile)| field.fill(cell, tile));
        Ok(field)
    }

    pub(super) fn to_board(&self) -> Board {
        let mut board = Board::blank(WIDTH, HEIGHT);
        for (cell, &code) in (0..).map_while(cell).zip(self.0.as_flattened()) {
            let tile = coded_piece(code).map_or(Tile::Garbage, Tile::Piece);
            // Every cell of the field is on the board.
            let _ = board.set(cell, (code != EMPTY).then_some(tile));
        }
        board
    }

    fn fill(&mut self, cell: Cell, tile: Tile) {
        self.0.as_flattened_mut()[usize::from(index(cell))] = match tile {
            Tile::Piece(piece) => piece_code(piece),
            Tile::Garbage => GREY,
        };
    }

    /// Paints a piece that is inside the field, over whatever is there.
    pub(super) fn paint(&mut self, placement: Placement) {
        for cell in placement.cells() {
            self.fill(cell, Tile::Piece(placement.piece()));
        }
    }

    pub(super) fn clear_full_rows(&mut self) {
        for row in 0..HEIGHT.into() {
            if !self.0[row].contains(&EMPTY) {
                self.0[row].fill(EMPTY);
                self.0[..=row].rotate_right(1);
            }
        }
    }

    pub(super) fn raise_garbage_row(&mut self) {
        self.0[0].fill(EMPTY);
        self.0.rotate_left(1);
    }

    pub(super) fn mirror(&mut self) {
        self.0[..HEIGHT.into()]
            .iter_mut()
            .for_each(|row| row.reverse());
    }

    /// Applies the runs of one page. Returns whether they say that nothing changes.
    pub(super) fn read_changes(&mut self, reader: &mut Reader) -> Result<bool, FumenError> {
        let mut rest = self.0.as_flattened_mut();
        loop {
            let damaged = FumenError::Field {
                position: reader.position(),
            };
            let run = reader.number(RUN_DIGITS)?;
            let (difference, length) = ((run / CELLS) as u8, (run % CELLS) as usize + 1);
            // The editor reads a last run that passes the field's end, so tools write them.
            let (codes, later) = rest.split_at_mut(length.min(rest.len()));
            for code in codes {
                let changed = (*code + difference).checked_sub(GREY);
                *code = changed
                    .filter(|&code| code <= GREY)
                    .ok_or_else(|| damaged.clone())?;
            }
            rest = later;
            if rest.is_empty() {
                return Ok(run == UNCHANGED);
            }
        }
    }

    pub(super) fn write_changes(&self, before: &Self, writer: &mut Writer) {
        let (new, old) = (self.0.as_flattened(), before.0.as_flattened());
        let differences: [u8; CELLS as usize] = core::array::from_fn(|at| new[at] + GREY - old[at]);
        for run in differences.chunk_by(PartialEq::eq) {
            writer.number(u32::from(run[0]) * CELLS + run.len() as u32 - 1, RUN_DIGITS);
        }
    }
}
