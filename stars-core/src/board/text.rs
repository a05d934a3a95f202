//! Boards as rows of text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::cell::Cell;
use super::error::BoardError;
use super::position::Board;
use super::signs::{Dialect, Spot, split_rows};

impl Board {
    fn word(&self, cell: Cell) -> String {
        let (slot, is_random) = (self.slot(cell), false);
        Dialect::Board.word(Spot { slot, is_random })
    }

    /// The rows as text, top first, with each cell padded to `room` characters.
    fn padded_rows(&self, room: usize) -> impl Iterator<Item = String> {
        let space = usize::from(!self.is_plain());
        (0..self.height()).rev().map(move |y| {
            let mut row = String::new();
            for word in (0..self.width()).map(|x| self.word(Cell::new(x, y))) {
                row += &word;
                row.extend((0..room.saturating_sub(word.len()) + space).map(|_| ' '));
            }
            row.truncate(row.trim_end().len());
            row
        })
    }

    /// The rows as text, top first.
    pub(crate) fn rows(&self) -> impl Iterator<Item = String> {
        self.padded_rows(1)
    }

    /// The reverse of [`rows`](Self::rows).
    pub(crate) fn from_rows<'a>(
        rows: impl Iterator<Item = &'a str> + Clone,
    ) -> Result<Self, BoardError> {
        let (spots, width) = Dialect::Board.read_rows(rows)?;
        let rows = spots.chunks(width.into());
        let mut board = Self::empty(width, rows.len() as u8);
        for (row, y) in rows.rev().zip(0..) {
            for (spot, x) in row.iter().zip(0..) {
                board.put_slot(Cell::new(x, y), spot.slot);
            }
        }
        Ok(board)
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads rows parted by line ends or `/`. Empty lines and space around a row are ignored.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::from_rows(split_rows(text))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let widest = self.extras().map(|(cell, _)| self.word(cell).len()).max();
        let rows: Vec<_> = self.padded_rows(widest.unwrap_or(1)).collect();
        formatter.write_str(&rows.join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let rows: Vec<_> = self.rows().collect();
        let separator = if self.is_plain() { "/" } else { " / " };
        write!(formatter, "Board({})", rows.join(separator))
    }
}
