//! Writing a record in each format, and what each would drop.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::change::{BLOCKED, Change, DEFAULT_SIZE, Effect, check_on_board};
use super::error::{RecordError, RecordFault};
use super::format::{Loss, RecordFormat};
use super::properties::is_named;
use super::record::Record;
use super::{list, psq, sgf};
use crate::board::{Color, Point};
use crate::game::Game;

const LOSSES: [(&str, Loss); 7] = [
    ("PB", Loss::Names),
    ("PW", Loss::Names),
    ("DT", Loss::Date),
    ("RE", Loss::Result),
    ("RU", Loss::Rules),
    ("C", Loss::Comments),
    ("GC", Loss::Comments),
];

impl Record {
    /// The text of a file that holds all of the record. SGF is in UTF-8, and the texts of several
    /// games can be joined into one file. Without a [size](Record::size), the board is 15 x 15.
    ///
    /// # Errors
    ///
    /// [`RecordFault::Lossy`] if the format would drop anything, and as [`Record::write_lossy`].
    pub fn write(&self, format: RecordFormat) -> Result<String, RecordError> {
        let (text, losses) = (self.write_lossy(format)?, self.losses(format));
        if !losses.is_empty() {
            return Err(RecordFault::Lossy { format, losses }.nowhere());
        }
        Ok(text)
    }

    /// The text of a file that holds the main line, without [what the format drops](Record::losses).
    ///
    /// # Errors
    ///
    /// If the format cannot hold the setup stones or passes of the main line, if a point is off the
    /// board, or if the text would be blank.
    pub fn write_lossy(&self, format: RecordFormat) -> Result<String, RecordError> {
        let size = self.sgf_size();
        let text = match format {
            RecordFormat::Sgf => sgf::write(&self.tree, size)?,
            RecordFormat::MoveList => list::numbered(&self.plain_moves(format)?),
            RecordFormat::Pos => {
                let names = self.plain_moves(format)?.into_iter().map(list::name);
                names.chain(["\n".into()]).collect()
            }
            RecordFormat::Psq => {
                let stone = |point: Option<Point>| {
                    check_on_board(point, size).map_err(RecordFault::nowhere)?;
                    point.ok_or_else(|| lacks(format, "a pass"))
                };
                let points = self.plain_moves(format)?.into_iter().map(stone);
                psq::write(self, size, &points.collect::<Result<Vec<_>, _>>()?)
            }
        };
        if text.trim().is_empty() {
            return Err(RecordFault::Empty.nowhere());
        }
        Ok(text)
    }

    /// What `format` has no place for, each kind once. For SGF it is nothing.
    ///
    /// ```
    /// use gomoku_core::notation::Loss;
    /// use gomoku_core::{Record, RecordFormat};
    ///
    /// let record: Record = "(;PB[Ann];B[hh](;W[ig])(;W[hg]))".parse()?;
    /// assert_eq!(record.losses(RecordFormat::Pos), [Loss::Names, Loss::Variations]);
    /// assert!(record.write(RecordFormat::Pos).is_err());
    /// assert_eq!(record.write_lossy(RecordFormat::Pos)?, "h8i9\n");
    /// # Ok::<(), gomoku_core::RecordError>(())
    /// ```
    pub fn losses(&self, format: RecordFormat) -> Vec<Loss> {
        let frame = match format {
            RecordFormat::Sgf => return Vec::new(),
            RecordFormat::Psq => Some(psq::Frame::of(self)),
            RecordFormat::Pos | RecordFormat::MoveList => None,
        };
        let mut losses = BTreeSet::new();
        if frame.is_none() && self.sgf_size() != DEFAULT_SIZE {
            losses.insert(Loss::Size);
        }
        for node in self.nodes() {
            losses.extend(node.children().nth(1).map(|_| Loss::Variations));
            for (name, value) in node.properties() {
                let is_held = frame
                    .as_ref()
                    .is_some_and(|frame| frame.holds(name, &value));
                let says_nothing = is_named(name, "GM")
                    || Effect::of(name).is_some()
                    || (name == "RU" && value.eq_ignore_ascii_case("freestyle"));
                let known = LOSSES.into_iter().find(|(own, _)| is_named(name, own));
                match known {
                    _ if is_held || says_nothing => {}
                    Some(_) if value.trim().is_empty() => {}
                    Some((_, loss)) => _ = losses.insert(loss),
                    None => _ = losses.insert(Loss::Property(name.into())),
                }
            }
        }
        losses.into_iter().collect()
    }

    /// A main line that is nothing but moves in turn from an empty board, black first.
    fn plain_moves(&self, format: RecordFormat) -> Result<Vec<Option<Point>>, RecordError> {
        if self.root().property(BLOCKED).is_some() {
            return Err(lacks(format, "blocked points"));
        }
        let mut moves = Vec::new();
        for (_, change) in self.steps_to(self.tree.main_end())? {
            let to_move = Color::ALL[moves.len() % 2];
            match change {
                Change::Set(..) => return Err(lacks(format, "setup stones")),
                Change::Move(color, point) if color == to_move => moves.push(point),
                Change::ToMove(color) if color == to_move => {}
                _ if moves.is_empty() => return Err(lacks(format, "a first move by white")),
                _ => return Err(lacks(format, "two moves in a row by one colour")),
            }
        }
        Ok(moves)
    }
}

impl RecordFormat {
    /// The text of a file that holds the moves of `game`, and in SGF its preset's name and result.
    /// To keep all of a record that was read, use [`Record::write`].
    ///
    /// # Errors
    ///
    /// If the format cannot hold the game's setup, edits or passes, or the text would be blank.
    /// SGF never fails.
    pub fn write(self, game: &Game) -> Result<String, RecordError> {
        Record::from(game).write_lossy(self)
    }
}

fn lacks(format: RecordFormat, part: &'static str) -> RecordError {
    RecordFault::Unwritable { format, part }.nowhere()
}
