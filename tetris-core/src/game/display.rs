//! A game as text.

use core::fmt::{self, Write};

use super::{Game, Status};
use crate::board::Cell;

/// Draws the field from the top, with the falling piece in lower case, and then a line of figures.
/// Hidden rows are drawn as far up as they hold something.
impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (board, piece) = (self.board(), self.piece());
        let piece_top = piece.map_or(0, |piece| piece.corner().y() + piece.height());
        let rows = self.rules.height().max(board.stack_height()).max(piece_top);
        for y in (0..rows).rev() {
            for cell in (0..board.width()).map(|x| Cell::new(x, y)) {
                formatter.write_char(
                    match piece.filter(|piece| piece.cells().contains(&cell)) {
                        Some(piece) => piece.piece().letter().to_ascii_lowercase(),
                        None => board.symbol(cell),
                    },
                )?;
            }
            formatter.write_char('\n')?;
        }
        let (score, lines, level) = (self.score(), self.lines(), self.level());
        write!(formatter, "score {score}, lines {lines}, level {level}")?;
        if let Some(grade) = self.grade() {
            write!(formatter, ", grade {grade}")?;
        }
        if let Some(held) = self.held() {
            write!(formatter, ", hold {held}")?;
        }
        for (place, piece) in self.preview().enumerate() {
            write!(
                formatter,
                "{}{piece}",
                if place == 0 { ", next " } else { "" }
            )?;
        }
        if let lines @ 1.. = self.incoming_lines() {
            write!(formatter, ", incoming {lines}")?;
        }
        match self.status() {
            Status::Playing => Ok(()),
            Status::Paused => formatter.write_str(", paused"),
            Status::Over(outcome) => write!(formatter, ", game over ({outcome})"),
        }
    }
}
