//! Boards as rows of letters.

use alloc::string::String;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::cell::{Cell, Kind};
use super::position::{Board, BoardError};

const EMPTY_CELL: char = '.';

impl Board {
    /// The rows as text, top first.
    pub(crate) fn rows(&self) -> impl Iterator<Item = String> {
        let symbol = |x, y| self.get(Cell::new(x, y)).map_or(EMPTY_CELL, Kind::letter);
        let row = move |y| (0..self.width()).map(|x| symbol(x, y)).collect();
        (0..self.height()).rev().map(row)
    }

    /// The reverse of [`rows`](Self::rows).
    pub(crate) fn from_rows<'a>(
        rows: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, BoardError> {
        let width = rows.clone().next().map_or(0, |row| row.chars().count());
        let mut board = Self::sized(width, rows.clone().count())?;
        for ((text, row), y) in rows.zip(1..).zip((0..board.height()).rev()) {
            if text.chars().count() != width {
                return Err(BoardError::RaggedRow { row });
            }
            for (symbol, x) in text.chars().zip(0..) {
                let tile = Kind::from_letter(symbol);
                if tile.is_none() && symbol != EMPTY_CELL {
                    let column = usize::from(x) + 1;
                    return Err(BoardError::UnknownSymbol {
                        row,
                        column,
                        symbol,
                    });
                }
                board.put(Cell::new(x, y), tile);
            }
        }
        Ok(board)
    }

    fn write_rows(&self, formatter: &mut fmt::Formatter, separator: char) -> fmt::Result {
        for (number, row) in self.rows().enumerate() {
            if number > 0 {
                formatter.write_char(separator)?;
            }
            formatter.write_str(&row)?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads rows parted by line ends or `/`. Space around the text and around a row is ignored.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_rows(text.trim().split(['\n', '/']).map(str::trim))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.write_rows(formatter, '\n')
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Board(")?;
        self.write_rows(formatter, '/')?;
        formatter.write_char(')')
    }
}
