//! Writing a game in each format.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::{Change, RecordError, RecordFault, list, psq};
use crate::board::{Color, Point};
use crate::game::{Edit, Entry, Game, Outcome};

/// A way to write a game down. [`Record`](super::Record) reads them all.
///
/// A record holds the stones in their order. To keep an opening's swaps and offers too, use a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RecordFormat {
    /// `h8i9j10`
    Pos,
    /// `1. h8 i9`, with a line for each pair of moves.
    MoveList,
    /// Piskvork's `.psq`, which has a size, but no passes.
    Psq,
    /// SGF, which also has setup stones, the preset's name and the result.
    Sgf,
}

impl RecordFormat {
    /// The format of a file named `.pos`, `.txt`, `.psq` or `.sgf`: in either case, with no dot.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "pos" => Some(Self::Pos),
            "txt" => Some(Self::MoveList),
            "psq" => Some(Self::Psq),
            "sgf" => Some(Self::Sgf),
            _ => None,
        }
    }

    /// The text of a file that holds `game`.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the game's setup, edits or passes, or the text would be blank.
    /// SGF never fails.
    pub fn write(self, game: &Game) -> Result<String, RecordError> {
        let text = match self {
            Self::Pos => {
                let names = self.plain_moves(game)?.into_iter().map(list::name);
                names.chain(["\n".into()]).collect()
            }
            Self::MoveList => numbered(&self.plain_moves(game)?),
            Self::Psq => psq(game.rules().size(), &self.plain_moves(game)?)?,
            Self::Sgf => sgf(game),
        };
        if text.trim().is_empty() {
            return Err(RecordFault::Empty.nowhere());
        }
        Ok(text)
    }

    /// The moves of a game that is nothing but moves from an empty board, black first.
    fn plain_moves(self, game: &Game) -> Result<Vec<Option<Point>>, RecordError> {
        let plain = |change| match change {
            Change::Move(_, point) => Ok(point),
            Change::Set(..) => Err(self.lacks("setup stones")),
            Change::ToMove(_) => Err(self.lacks("a first move by white")),
        };
        setup(game)
            .into_iter()
            .chain(play(game))
            .map(plain)
            .collect()
    }

    fn lacks(self, part: &'static str) -> RecordError {
        RecordFault::Unwritable { format: self, part }.nowhere()
    }
}

impl fmt::Display for RecordFormat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Pos => "a pos string",
            Self::MoveList => "a move list",
            Self::Psq => "a .psq file",
            Self::Sgf => "an SGF file",
        })
    }
}

/// The position before the first move, with the edits that were made until then.
fn setup(game: &Game) -> Vec<Change> {
    let start = game.at_start();
    let mut board = start.board().clone();
    for change in history(game) {
        let Change::Set(point, stone) = change else {
            break;
        };
        board.put(point, stone);
    }
    let mut changes = Vec::new();
    for color in Color::ALL {
        let stones = board.stones(color).into_iter();
        changes.extend(stones.map(|point| Change::Set(point, Some(color))));
    }
    if !changes.is_empty() || start.to_move() != Color::Black {
        changes.push(Change::ToMove(start.to_move()));
    }
    changes
}

fn play(game: &Game) -> impl Iterator<Item = Change> {
    history(game).skip_while(|change| matches!(change, Change::Set(..)))
}

fn history(game: &Game) -> impl Iterator<Item = Change> {
    game.history().iter().filter_map(|entry| match *entry {
        Entry::Place { color, point, .. } => Some(Change::Move(color, Some(point))),
        Entry::Pass { color, .. } => Some(Change::Move(color, None)),
        Entry::Edit {
            edit: Edit::SetStone { point, stone },
            ..
        } => Some(Change::Set(point, stone)),
        Entry::Resign { .. }
        | Entry::Decide { .. }
        | Entry::Edit {
            edit: Edit::End(_), ..
        } => None,
    })
}

fn numbered(moves: &[Option<Point>]) -> String {
    let line = |(number, pair): (usize, &[_])| {
        let names: Vec<_> = pair.iter().copied().map(list::name).collect();
        format!("{number}. {}\n", names.join(" "))
    };
    (1..).zip(moves.chunks(2)).map(line).collect()
}

fn psq(size: u8, moves: &[Option<Point>]) -> Result<String, RecordError> {
    let mut text = format!("{} {size}x{size}, 0:0, 0\n", psq::MAGIC);
    for point in moves {
        let point = point.ok_or_else(|| RecordFormat::Psq.lacks("a pass"))?;
        text += &format!("{},{},0\n", point.x() + 1, size - point.y());
    }
    Ok(text + "-1\n")
}

fn sgf(game: &Game) -> String {
    let size = game.rules().size();
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]");
    if let Some(name) = game.rules().preset_name() {
        text += &format!("RU[{}{}]", name[..1].to_ascii_uppercase(), &name[1..]);
    }
    if let Some(outcome) = game.outcome() {
        text += &format!("RE[{}]", result(outcome));
    }
    let mut previous = "";
    for (name, value) in setup(game).into_iter().map(|change| property(change, size)) {
        // A node has each property once, with a list of values.
        text += &format!("{}[{value}]", if name == previous { "" } else { name });
        previous = name;
    }
    for (index, change) in play(game).enumerate() {
        let (name, value) = property(change, size);
        let line_break = if index % 10 == 0 { "\n" } else { "" };
        text += &format!("{line_break};{name}[{value}]");
    }
    text + ")\n"
}

fn property(change: Change, size: u8) -> (&'static str, String) {
    let letters = |point: Point| {
        let indexes = [point.x(), size - 1 - point.y()];
        String::from_iter(indexes.map(|index| char::from(b'a' + index)))
    };
    match change {
        Change::Move(color, point) => (initial(color), point.map(letters).unwrap_or_default()),
        Change::Set(point, Some(Color::Black)) => ("AB", letters(point)),
        Change::Set(point, Some(Color::White)) => ("AW", letters(point)),
        Change::Set(point, None) => ("AE", letters(point)),
        Change::ToMove(color) => ("PL", initial(color).into()),
    }
}

fn initial(color: Color) -> &'static str {
    match color {
        Color::Black => "B",
        Color::White => "W",
    }
}

fn result(outcome: Outcome) -> String {
    let cause = match outcome {
        Outcome::Resignation { .. } => "R",
        Outcome::TimeUp { .. } => "T",
        Outcome::Forfeit { .. } | Outcome::Foul { .. } => "F",
        Outcome::Five { .. } | Outcome::FullBoard | Outcome::AgreedDraw | Outcome::Passes => "",
    };
    let won = |winner| format!("{}+{cause}", initial(winner));
    outcome.winner().map_or_else(|| "0".into(), won)
}
