//! The records of a file while they are read, held to the limits.

use alloc::vec::Vec;

use super::{Change, Record, RecordError, RecordFault, Step};
use crate::board::{Board, Color, Point};

pub(super) struct Drafts {
    finished: Vec<Record>,
    pub current: Record,
    /// In the current game.
    moves: usize,
    /// In the whole file.
    steps: usize,
}

impl Drafts {
    pub fn new() -> Self {
        Self {
            finished: Vec::new(),
            current: Record::BLANK,
            moves: 0,
            steps: 0,
        }
    }

    pub fn push(&mut self, line: u32, change: Change) -> Result<(), RecordError> {
        if self.steps == Record::MAX_MOVES {
            return Err(RecordFault::TooManyMoves.on_line(line));
        }
        self.steps += 1;
        self.moves += usize::from(matches!(change, Change::Move(..)));
        self.current.steps.push(Step { line, change });
        Ok(())
    }

    /// Adds the next move, or refuses it. Without a colour, black and white take turns.
    pub fn push_move(
        &mut self,
        line: u32,
        color: Option<Color>,
        point: Result<Option<Point>, RecordFault>,
    ) -> Result<(), RecordError> {
        let point = point.map_err(|fault| fault.on_line(line).at_move(Some(self.moves + 1)))?;
        let color = color.unwrap_or(Color::ALL[self.moves % 2]);
        self.push(line, Change::Move(color, point))
    }

    pub fn end_game(&mut self) -> Result<(), RecordError> {
        if self.finished.len() == Record::MAX_GAMES {
            return Err(RecordFault::TooManyGames.nowhere());
        }
        self.finished
            .push(core::mem::replace(&mut self.current, Record::BLANK));
        self.moves = 0;
        Ok(())
    }

    pub fn finish(mut self) -> Vec<Record> {
        if self.finished.len() > 1 {
            for (record, number) in self.finished.iter_mut().zip(1..) {
                record.number = Some(number);
            }
        }
        self.finished
    }
}

pub(super) fn square_size(width: usize, height: usize) -> Result<u8, RecordFault> {
    if width != height {
        return Err(RecordFault::NotSquare { width, height });
    }
    Board::check_size(width).map_err(RecordFault::Board)
}

/// The point in `column` and `row`, counted from 0 at the top left, if the board has it.
pub(super) fn point_from_top(column: i64, row: i64, size: u8) -> Option<Point> {
    let on_board = |index| u8::try_from(index).ok().filter(|&index| index < size);
    Some(Point::new(on_board(column)?, size - 1 - on_board(row)?))
}
