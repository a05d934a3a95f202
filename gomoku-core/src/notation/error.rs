//! Why a record is refused, and where.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::format::{Loss, RecordFormat};
use super::limits;
use crate::board::{BoardError, Color};
use crate::game::{ActionError, EditError, SetupError};

/// Why a record cannot be read, played or written, and where. It prints like
/// `line 31, move 30: h14 is occupied`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    fault: RecordFault,
    game: Option<usize>,
    line: Option<usize>,
    move_number: Option<usize>,
}

/// The cause of a [`RecordError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordFault {
    /// The file is blank, or a game with no moves would make a blank file.
    #[error("the record is empty")]
    Empty,
    /// The file has more than [`Record::MAX_BYTES`](crate::Record::MAX_BYTES).
    #[error("the file is larger than {} MiB", limits::BYTES >> 20)]
    TooLong,
    /// The file has more than [`Record::MAX_GAMES`](crate::Record::MAX_GAMES).
    #[error("the file has more than {} games", limits::GAMES)]
    TooManyGames,
    /// The file has more than [`Record::MAX_MOVES`](crate::Record::MAX_MOVES).
    #[error("the file has more than {} moves and properties", limits::ITEMS)]
    TooManyMoves,
    /// The file has several games, where one was asked for.
    #[error("the file has {count} games, but one was expected")]
    #[non_exhaustive]
    SeveralGames {
        /// How many it has.
        count: usize,
    },
    /// Variations or XML elements are nested beyond [`Record::MAX_DEPTH`](crate::Record::MAX_DEPTH).
    #[error("the file is nested more than {} deep", limits::DEPTH)]
    TooDeep,
    /// The game takes more work than [`Record::to_game`](crate::Record::to_game) spends on it.
    #[error("judging the game passes its limit of {limit} trial stones")]
    #[non_exhaustive]
    TooMuchWork {
        /// The game's share of the file's trial stones.
        limit: u64,
    },
    /// The file starts with a zero byte, as UTF-16 without a byte-order mark does.
    #[error("the file is not text; save it as UTF-8, or as UTF-16 with a byte-order mark")]
    NotText,
    /// The lines are as good a list of openings as one game.
    #[error(
        "this could be one game of {moves} moves, or {lines} games with one on each line; join \
         the lines for one game, or start each with `1.` for several"
    )]
    #[non_exhaustive]
    AmbiguousLines {
        /// How many lines hold moves.
        lines: usize,
        /// How many moves they hold together.
        moves: usize,
    },
    /// A database is not well-formed XML.
    #[error("the XML is damaged: {cause}")]
    #[non_exhaustive]
    Xml {
        /// What is wrong with it.
        cause: String,
    },
    /// The file ends too early.
    #[error("the file is cut short: it ends inside {inside}")]
    #[non_exhaustive]
    CutShort {
        /// What is left open.
        inside: &'static str,
    },
    /// The text does not follow its format.
    #[error("expected {expected}, but found `{found}`")]
    #[non_exhaustive]
    Syntax {
        /// What the format has there.
        expected: &'static str,
        /// The start of what the file has.
        found: String,
    },
    /// Coordinates name no point of the board.
    #[error("{found} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The coordinates as the file has them.
        found: String,
    },
    /// The board is too small or too large, or a setup stone is on another.
    #[error(transparent)]
    Board(BoardError),
    /// The board is a rectangle.
    #[error("the board is {width} x {height}, but must be square")]
    #[non_exhaustive]
    NotSquare {
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
    /// A colour moves, or is said to be next, when it is the other's turn.
    #[error("{color} moves out of turn")]
    #[non_exhaustive]
    OutOfTurn {
        /// That colour.
        color: Color,
    },
    /// The game refuses a move.
    #[error(transparent)]
    Illegal(ActionError),
    /// The game cannot start from the record's board.
    #[error(transparent)]
    Setup(SetupError),
    /// The game refuses a change of the board between moves.
    #[error(transparent)]
    Edit(EditError),
    /// The format has no way to write a part of the game. SGF can write any game.
    #[error("{format} cannot hold {part}; SGF can")]
    #[non_exhaustive]
    Unwritable {
        /// The format that was asked for.
        format: RecordFormat,
        /// What it lacks.
        part: &'static str,
    },
    /// The format holds the game, but not all else that the record has.
    #[error("{format} would drop the {}; SGF drops nothing", listed(losses))]
    #[non_exhaustive]
    Lossy {
        /// The format that was asked for.
        format: RecordFormat,
        /// What would be dropped.
        losses: Vec<Loss>,
    },
    /// The game has another size than the record, or starts from no position of its main line.
    #[error("the game does not start from a position of the record")]
    OtherGame,
    /// The node was removed, or belongs to another record.
    #[error("the record has no such node")]
    NoSuchNode,
}

impl RecordError {
    /// The cause.
    pub fn fault(&self) -> &RecordFault {
        &self.fault
    }

    /// The game that cannot be played, from 1, if its file holds several.
    pub fn game(&self) -> Option<usize> {
        self.game
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The move, from 1. Passes count and setup stones do not.
    pub fn move_number(&self) -> Option<usize> {
        self.move_number
    }

    pub(super) fn in_game(self, game: Option<usize>) -> Self {
        Self { game, ..self }
    }

    pub(super) fn at_move(mut self, number: Option<usize>) -> Self {
        self.move_number = number;
        self
    }
}

impl RecordFault {
    pub(super) fn syntax(expected: &'static str, found: &[u8]) -> Self {
        let found = excerpt(found);
        Self::Syntax { expected, found }
    }

    pub(super) fn off_board(found: &[u8]) -> Self {
        let found = excerpt(found);
        Self::OffBoard { found }
    }

    /// The error for a fault of the whole file.
    pub(super) fn nowhere(self) -> RecordError {
        RecordError {
            fault: self,
            game: None,
            line: None,
            move_number: None,
        }
    }

    /// Line 0 is that of a node which no file holds.
    pub(super) fn on_line(self, line: u32) -> RecordError {
        RecordError {
            line: (line > 0).then_some(line as usize),
            ..self.nowhere()
        }
    }
}

fn listed(losses: &[Loss]) -> String {
    const SHOWN: usize = 10;
    let mut names: Vec<_> = losses.iter().take(SHOWN).map(Loss::to_string).collect();
    if losses.len() > SHOWN {
        names.push(format!("{} more properties", losses.len() - SHOWN));
    }
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// The start of `text`, short and safe to print on a terminal.
fn excerpt(text: &[u8]) -> String {
    let line = text.iter().take(24).take_while(|&&byte| byte != b'\n');
    let line: Vec<u8> = line.copied().collect();
    String::from_utf8_lossy(line.trim_ascii()).replace(char::is_control, "\u{fffd}")
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let parts = [
            ("game", self.game),
            ("line", self.line),
            ("move", self.move_number),
        ];
        let known = |(name, number): (_, Option<_>)| Some(format!("{name} {}", number?));
        let place: Vec<_> = parts.into_iter().filter_map(known).collect();
        if !place.is_empty() {
            write!(formatter, "{}: ", place.join(", "))?;
        }
        self.fault.fmt(formatter)
    }
}

impl core::error::Error for RecordError {}
