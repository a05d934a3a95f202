//! The records of a file while they are read, held to the limits.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::{RecordError, RecordFault};
use super::record::Record;
use super::tree::{NodeId, ROOT};
use super::{limits, properties};
use crate::board::{Color, Point};
use crate::rules::Allowance;

/// The trial stones that a move gets on top of its share, so that a large database has enough.
const TRIALS_PER_MOVE: u64 = 8;

pub(super) struct Drafts {
    finished: Vec<Record>,
    pub current: Record,
    /// The end of the current main line.
    last: NodeId,
    /// In the current main line.
    pub moves: usize,
    /// What the file says of the current game and SGF has no property for.
    notes: String,
    /// In the whole file.
    items: usize,
    items_before_game: usize,
    /// Of names and notes. A database may repeat one long name for every game.
    bytes: usize,
}

impl Drafts {
    pub fn new() -> Self {
        Self {
            finished: Vec::new(),
            current: Record::blank(),
            last: ROOT,
            moves: 0,
            notes: String::new(),
            items: 0,
            items_before_game: 0,
            bytes: 0,
        }
    }

    /// Counts a node, a value or a setup point, before it is stored.
    pub fn count_item(&mut self) -> Result<(), RecordFault> {
        self.items += 1;
        (self.items <= limits::ITEMS)
            .then_some(())
            .ok_or(RecordFault::TooManyMoves)
    }

    fn count_text(&mut self, bytes: usize) -> Result<(), RecordError> {
        self.bytes += bytes;
        if self.bytes > limits::BYTES {
            return Err(RecordFault::TooLong.nowhere());
        }
        self.count_item().map_err(RecordFault::nowhere)
    }

    /// Adds the next move, or refuses it. Black and white take turns.
    pub fn push_move(
        &mut self,
        line: u32,
        point: Result<Option<Point>, RecordFault>,
    ) -> Result<(), RecordError> {
        let point = point.map_err(|fault| fault.on_line(line).at_move(Some(self.moves + 1)))?;
        self.count_item().map_err(|fault| fault.on_line(line))?;
        let played = Some((Color::ALL[self.moves % 2], point));
        self.last = self.current.tree.push(self.last, played, line);
        self.moves += 1;
        Ok(())
    }

    /// Gives the game a property, unless the value is blank.
    pub fn describe_game(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.describe(ROOT, name, value)
    }

    /// Gives the last move a property, unless the value is blank.
    pub fn describe_move(&mut self, name: &str, value: &str) -> Result<(), RecordError> {
        self.describe(self.last, name, value)
    }

    fn describe(&mut self, id: NodeId, name: &str, value: &str) -> Result<(), RecordError> {
        if !value.trim().is_empty() {
            self.count_text(value.len())?;
            properties::push(self.current.tree.text_mut(id), name, [value.trim()]);
        }
        Ok(())
    }

    /// Adds a line to the game's comment, `GC`, unless the value is blank.
    pub fn note(&mut self, label: &str, value: &str) -> Result<(), RecordError> {
        if !value.trim().is_empty() {
            self.bytes += label.len() + value.len();
            if self.bytes > limits::BYTES {
                return Err(RecordFault::TooLong.nowhere());
            }
            self.notes.extend([label, ": ", value.trim(), "\n"]);
        }
        Ok(())
    }

    pub fn end_game(&mut self) -> Result<(), RecordError> {
        if self.finished.len() == limits::GAMES {
            return Err(RecordFault::TooManyGames.nowhere());
        }
        let notes = core::mem::take(&mut self.notes);
        self.describe_game("GC", &notes)?;
        let mut record = core::mem::replace(&mut self.current, Record::blank());
        record.tree.shrink_to_fit();
        // Until the file's end, its share is counted in items.
        record.trials = (self.items - self.items_before_game) as u64;
        self.finished.push(record);
        (self.last, self.moves, self.items_before_game) = (ROOT, 0, self.items);
        Ok(())
    }

    /// Numbers the games, and shares the file's trial stones among them by their length.
    pub fn finish(mut self) -> Result<Vec<Record>, RecordError> {
        match &mut self.finished[..] {
            [] => return Err(RecordFault::Empty.nowhere()),
            [only] => only.trials = Allowance::FOR_A_FILE,
            several => {
                let per_item = Allowance::FOR_A_FILE / self.items.max(1) as u64 + TRIALS_PER_MOVE;
                for (record, number) in several.iter_mut().zip(1..) {
                    record.number = Some(number);
                    record.trials = record.trials.max(1) * per_item;
                }
            }
        }
        Ok(self.finished)
    }
}
