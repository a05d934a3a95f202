//! Boards as rows of text.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::point::column_letter;
use super::{Board, BoardError, Color, Point};

impl Board {
    fn symbol_at(&self, point: Point) -> char {
        match self.get(point) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None if self.is_blocked(point) => '#',
            None => '.',
        }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let size = Self::check_size(lines.clone().count())?;
        let mut board = Self::empty(size);
        for ((row, y), line) in (1..).zip((0..size).rev()).zip(lines) {
            let symbols = line.chars().filter(|symbol| !symbol.is_whitespace());
            if symbols.clone().count() != usize::from(size) {
                return Err(BoardError::RaggedRow { row });
            }
            for (x, symbol) in (0..size).zip(symbols) {
                let (point, column) = (Point::new(x, y), usize::from(x) + 1);
                match symbol {
                    'X' | 'x' => board.place(point, Color::Black)?,
                    'O' | 'o' => board.place(point, Color::White)?,
                    '#' => board.block(point)?,
                    '.' => {}
                    _ => {
                        return Err(BoardError::UnknownSymbol {
                            row,
                            column,
                            symbol,
                        });
                    }
                }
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
                formatter.write_char(self.symbol_at(Point::new(x, y)))?;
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
            .field("blocked", &self.blocked())
            .finish()
    }
}

#[cfg(feature = "serde")]
const _: () = {
    use alloc::string::{String, ToString};
    use alloc::vec::Vec;

    use game_support::wire::List;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    impl Serialize for Board {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_seq(Vec::from_iter(self.to_string().lines()))
        }
    }

    impl<'de> Deserialize<'de> for Board {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            // More rows than any board has, so that the message for a wrong size names it.
            let List::<String, 255>(rows) = List::deserialize(deserializer)?;
            rows.join("\n").parse().map_err(Error::custom)
        }
    }
};
