//! Game records: pos strings, move lists, Piskvork files and SGF.

mod draft;
mod error;
mod list;
mod psq;
mod sgf;
mod text;
mod write;

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use draft::Drafts;
pub use error::{RecordError, RecordFault};
pub use write::RecordFormat;

use crate::board::{Board, Color, Point};
use crate::game::{Action, Edit, Game, Setup};
use crate::rules::{Allowance, Opening, Rules};

/// One game of a file: its setup stones and its main line, not yet judged. Names, comments, side
/// variations and claimed results are left out. `Display` gives a pos string.
///
/// A record knows its place in its file and the line of each move, for errors, and those take part
/// in equality. To compare the play alone, compare [games](Record::to_game).
///
/// ```
/// use gomoku_core::{Record, RecordFormat, Rules};
///
/// let record = Record::from_bytes(b"(;GM[4]SZ[15];B[hh];W[ig])")?;
/// assert_eq!(record.to_string(), "h8i9");
///
/// let game = record.to_game(record.fit_rules(&Rules::renju()))?;
/// assert_eq!(RecordFormat::MoveList.write(&game)?, "1. h8 i9\n");
/// # Ok::<(), gomoku_core::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Its place in the file, from 1, if the file holds several games.
    number: Option<usize>,
    size: Option<u8>,
    preset: Option<&'static str>,
    steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Step {
    line: u32,
    change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Change {
    /// A stone, or a pass.
    Move(Color, Option<Point>),
    /// A setup stone, or a point that is cleared.
    Set(Point, Option<Color>),
    ToMove(Color),
}

impl Record {
    /// The largest file that is read: 32 MiB. Below the limits, time is linear in the file's size.
    pub const MAX_BYTES: usize = 1 << 25;
    /// The most games in a file.
    pub const MAX_GAMES: usize = 1 << 17;
    /// The most moves and setup points in all the main lines of a file.
    pub const MAX_MOVES: usize = 1 << 22;
    /// The deepest nesting of SGF variations.
    pub const MAX_DEPTH: usize = 1 << 14;

    const BLANK: Self = Self {
        number: None,
        size: None,
        preset: None,
        steps: Vec::new(),
    };

    /// The one game of a file. `parse` does the same for text.
    ///
    /// # Errors
    ///
    /// As [`Record::all_from_bytes`], or if the file has several games.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        match <[Self; 1]>::try_from(Self::all_from_bytes(bytes)?) {
            Ok([record]) => Ok(record),
            Err(records) => Err(RecordFault::SeveralGames {
                count: records.len(),
            }
            .nowhere()),
        }
    }

    /// The games of a file in any [format](RecordFormat), which is told by its content. There is at
    /// least one. Case, blank lines, line ends and the encoding make no difference.
    ///
    /// # Errors
    ///
    /// If the file is blank, malformed, cut short or beyond a limit, or its board is not a square
    /// of 5 to 26 points a side.
    pub fn all_from_bytes(bytes: &[u8]) -> Result<Vec<Self>, RecordError> {
        let text = text::normalize(bytes)?;
        let mut drafts = Drafts::new();
        if psq::is_psq(&text) {
            psq::read(&text, &mut drafts)?;
        } else if sgf::is_sgf(&text) {
            sgf::read(&text, &mut drafts)?;
        } else {
            list::read(&text, &mut drafts)?;
        }
        Ok(drafts.finish())
    }

    /// The positions of an opening file for a board of `size`: one a line, as a pos string or as
    /// Gomocup's offsets from the centre.
    ///
    /// ```
    /// let openings = gomoku_core::Record::openings_from_bytes(b"h8i9\n0,0, 1,-1\n", 15)?;
    /// assert_eq!(openings[0].to_string(), openings[1].to_string());
    /// # Ok::<(), gomoku_core::RecordError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the file is blank, malformed or beyond a limit, or no board has this size.
    pub fn openings_from_bytes(bytes: &[u8], size: u8) -> Result<Vec<Self>, RecordError> {
        let size =
            Board::check_size(size.into()).map_err(|cause| RecordFault::Board(cause).nowhere())?;
        let mut drafts = Drafts::new();
        list::read_openings(&text::normalize(bytes)?, size, &mut drafts)?;
        Ok(drafts.finish())
    }

    /// The side of the board. Pos strings and move lists carry none; SGF without `SZ` means 15.
    pub fn size(&self) -> Option<u8> {
        self.size
    }

    /// The preset that SGF's `RU` names, by its name, its Gomocup code or a renju opening.
    pub fn preset(&self) -> Option<Rules> {
        Rules::preset(self.preset?).ok()
    }

    /// `rules` as a referee applies them to this record: on its board, with no opening, with any
    /// pass that it holds allowed, and with a forbidden move losing.
    pub fn fit_rules(&self, rules: &Rules) -> Rules {
        let size = self.size.unwrap_or(rules.size());
        let fitted = rules.to_builder().size(size).opening(Opening::Free);
        let mut fitted = fitted.foul_loses(true);
        if self.moves().any(|(_, point)| point.is_none()) {
            fitted = fitted.allow_pass(true).moves_before_pass(0);
        }
        fitted.build().unwrap_or_else(|_| rules.clone())
    }

    /// Plays the record under exactly these rules; see [`Record::fit_rules`].
    ///
    /// # Errors
    ///
    /// If the rules have another size, or a point is off the board or occupied, or a move is out of
    /// turn, refused by the rules or made after the end, or if the moves take 1,000,000
    /// [trial stones](Rules::foul) to judge. The error names the move and its line.
    pub fn to_game(&self, rules: Rules) -> Result<Game, RecordError> {
        let is_setup = |step: &&Step| !matches!(step.change, Change::Move(..));
        let setup_steps = self.steps.iter().take_while(is_setup).count();
        let (setup, play) = self.steps.split_at(setup_steps);
        let refuse = |error: RecordError| error.in_game(self.number);
        let mut game = self.start(rules, setup).map_err(refuse)?;
        let (mut moves, mut allowance) = (0, Allowance::for_a_file());
        for step in play {
            let is_move = !is_setup(&step);
            moves += usize::from(is_move);
            step.change
                .apply(&mut game, &mut allowance)
                .map_err(|fault| {
                    refuse(fault.on_line(step.line).at_move(is_move.then_some(moves)))
                })?;
        }
        Ok(game)
    }

    fn start(&self, rules: Rules, steps: &[Step]) -> Result<Game, RecordError> {
        let mut board = self.size.map_or_else(|| rules.empty_board(), Board::empty);
        let mut to_move = None;
        for step in steps {
            match step.change {
                Change::Set(point, Some(color)) => board
                    .place(point, color)
                    .map_err(|cause| RecordFault::Board(cause).on_line(step.line))?,
                Change::Set(point, None) => _ = board.remove(point),
                Change::ToMove(color) | Change::Move(color, _) => to_move = Some(color),
            }
        }
        let [black, white] = Color::ALL.map(|color| board.stones(color).len());
        // Setup stones need not be in turn, so without `PL` either colour may go on from them.
        let to_move = to_move.unwrap_or(match self.moves().next() {
            Some((color, _)) if black + white > 0 => color,
            _ if black > white => Color::White,
            _ => Color::Black,
        });
        let setup = Setup::new().board(board).to_move(to_move);
        Game::with_setup(rules, setup).map_err(|cause| RecordFault::Setup(cause).nowhere())
    }

    fn moves(&self) -> impl Iterator<Item = (Color, Option<Point>)> {
        self.steps.iter().filter_map(|step| match step.change {
            Change::Move(color, point) => Some((color, point)),
            _ => None,
        })
    }

    /// The setup stones that are not cleared again, black and white in turn while both last.
    fn setup_stones(&self) -> Vec<Point> {
        let mut settled = Board::empty(Board::MAX_SIZE);
        let mut stones = [Vec::new(), Vec::new()];
        for step in self.steps.iter().rev() {
            let Change::Set(point, stone) = step.change else {
                continue;
            };
            if let (Ok(()), Some(color)) = (settled.place(point, Color::Black), stone) {
                stones[color as usize].push(point);
            }
        }
        let [mut black, mut white] = stones;
        let rounds = 0..black.len().max(white.len());
        let in_turn = rounds.flat_map(|_| [black.pop(), white.pop()]);
        in_turn.flatten().collect()
    }
}

impl Change {
    fn apply(self, game: &mut Game, allowance: &mut Allowance) -> Result<(), RecordFault> {
        match self {
            Self::Move(color, _) | Self::ToMove(color)
                if color != game.to_move() && !game.is_over() =>
            {
                Err(RecordFault::OutOfTurn { color })
            }
            Self::ToMove(_) => Ok(()),
            Self::Move(_, point) => {
                let action = point.map_or(Action::Pass, Action::Place);
                let played = game.apply_within(None, action, allowance);
                if allowance.is_spent() {
                    return Err(RecordFault::TooMuchWork);
                }
                played.map(drop).map_err(RecordFault::Illegal)
            }
            Self::Set(point, stone) => {
                let edited = game.edit(Edit::SetStone { point, stone });
                edited.map(drop).map_err(RecordFault::Edit)
            }
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_bytes(text.as_bytes())
    }
}

/// The setup stones, black and white in turn as listed, and then the moves. A pass is `pass`.
impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let setup = self.setup_stones().into_iter().map(Some);
        let mut points = setup.chain(self.moves().map(|(_, point)| point));
        points.try_for_each(|point| formatter.write_str(&list::name(point)))
    }
}
