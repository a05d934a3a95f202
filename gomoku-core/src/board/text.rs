//! Boards as rows of text.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::point::column_letter;
use super::{Board, Color, Point, SizeError};

/// Why text is not a board. Rows count from 1 at the top, leaving out blank lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// There are too few rows, or too many.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The board is not square.
    #[error("row {row} from the top has {found} points, but the board has {size} rows")]
    #[non_exhaustive]
    RowLength {
        /// The first row of the wrong length.
        row: u8,
        /// How many points it has.
        found: usize,
        /// How many it should have.
        size: u8,
    },
    /// A character stands for no stone.
    #[error("row {row} from the top has {symbol:?}, but a point is `X`, `O` or `.`")]
    #[non_exhaustive]
    Symbol {
        /// The row that it is in.
        row: u8,
        /// The character.
        symbol: char,
    },
}

const STONES: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

fn symbol_of(stone: Option<Color>) -> char {
    match stone {
        None => '.',
        Some(Color::Black) => 'X',
        Some(Color::White) => 'O',
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let size = Self::check_size(lines.clone().count())?;
        let mut board = Self::empty(size);
        for (row, line) in (1..=size).zip(lines) {
            let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
            let found = symbols.clone().count();
            if found != usize::from(size) {
                return Err(ParseBoardError::RowLength { row, found, size });
            }
            for (x, symbol) in (0..size).zip(symbols) {
                let stone = STONES
                    .into_iter()
                    .find(|&stone| symbol_of(stone).eq_ignore_ascii_case(&symbol))
                    .ok_or(ParseBoardError::Symbol { row, symbol })?;
                board.set(Point::new(x, size - row), stone);
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let labelled = formatter.alternate();
        for y in (0..self.size).rev() {
            if labelled {
                write!(formatter, "{:2}", y + 1)?;
            }
            for x in 0..self.size {
                if labelled {
                    formatter.write_char(' ')?;
                }
                formatter.write_char(symbol_of(self.get(Point::new(x, y))))?;
            }
            if y > 0 {
                formatter.write_char('\n')?;
            }
        }
        if labelled {
            formatter.write_str("\n  ")?;
            for x in 0..self.size {
                write!(formatter, " {}", column_letter(x))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Board")
            .field("size", &self.size)
            .field("black", &self.stones(Color::Black))
            .field("white", &self.stones(Color::White))
            .finish()
    }
}
