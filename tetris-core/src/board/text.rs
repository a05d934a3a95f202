//! Boards as rows of text, top row first.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{Board, BoardError, Cell, Piece, Tile};

const EMPTY: char = '.';
const GARBAGE: char = '#';

impl Board {
    /// The character that shows `cell`.
    pub(crate) fn symbol(&self, cell: Cell) -> char {
        match self.get(cell) {
            None => EMPTY,
            Some(Tile::Garbage) => GARBAGE,
            Some(Tile::Piece(piece)) => piece.letter(),
        }
    }

    /// Every row, from the top.
    pub(crate) fn text_rows(&self) -> impl Iterator<Item = String> {
        let row = |y| {
            (0..self.width)
                .map(|x| self.symbol(Cell::new(x, y)))
                .collect()
        };
        (0..self.height).rev().map(row)
    }

    pub(crate) fn from_text_rows<'a>(
        rows: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, BoardError> {
        let width = rows.clone().next().map_or(0, |row| row.chars().count());
        let mut board = Self::with_size(width, rows.clone().count())?;
        for ((text, y), row) in rows.zip((0..board.height).rev()).zip(1..) {
            if text.chars().count() != width {
                return Err(BoardError::RaggedRow { row });
            }
            for (symbol, x) in text.chars().zip(0..) {
                let tile = match (symbol, Piece::from_letter(symbol)) {
                    (EMPTY, _) => None,
                    (GARBAGE, _) => Some(Tile::Garbage),
                    (_, Some(piece)) => Some(Tile::Piece(piece)),
                    (_, None) => {
                        let column = usize::from(x) + 1;
                        return Err(BoardError::UnknownSymbol {
                            row,
                            column,
                            symbol,
                        });
                    }
                };
                board.set(Cell::new(x, y), tile)?;
            }
        }
        Ok(board)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads rows from the top, parted by line ends or `/`. Space around a row and blank rows are
    /// ignored. The board is as large as the text.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = text.split(['\n', '/']).map(str::trim);
        Self::from_text_rows(rows.filter(|row| !row.is_empty()))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut separator = "";
        for row in self.text_rows() {
            write!(formatter, "{separator}{row}")?;
            separator = "\n";
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.text_rows()).finish()
    }
}

crate::wire::as_list!(
    Board,
    [String; Board::MAX_HEIGHT as usize],
    |board| board.text_rows().collect(),
    |rows| Self::from_text_rows(rows.iter().map(String::as_str))
        .map_err(|error| alloc::format!("{error}"))
);
