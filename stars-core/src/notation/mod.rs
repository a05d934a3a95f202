//! Boards in the text forms that other programs use.

mod decode;
mod error;
mod game_id;
mod rows;
mod shape;
mod symbols;
mod table;
mod title;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::board::{Board, Cell};
use crate::rules::{Rules, RulesError, Scoring};
use decode::Line;
pub use error::PuzzleError;

/// What the digit `0` stands for in rows of text. In a game ID it is always an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Zero {
    /// A kind, unless a size header shows that kinds count from 1. A board whose every `0` lies
    /// where a played board has its holes is refused, if it is in square brackets or has more than
    /// 25 cells. Without any `0`, kinds count from 1.
    #[default]
    Infer,
    /// The first kind.
    Kind,
    /// An empty cell. Kinds count from 1.
    Empty,
}

/// A board as a file gives it, with what the file says of the rules.
///
/// | Form | Example |
/// |---|---|
/// | Rows of digits or letters, top first | `0312`, `RRGYB` |
/// | Rows of numbers or letters, parted by spaces, tabs, commas or semicolons | `3 1 -1 4` |
/// | Lists | `[[3,1,3],[1,1,2]]` |
/// | A size header in either order, with or without the kinds, then rows | `20 10 2` |
/// | A header of width, height and kinds, then all cells on one line | `15 15 5` |
/// | A game ID of Simon Tatham's Same Game | `3x2c3s2:1,2,2,1,3,3` |
///
/// An empty cell is `.`, `-1`, a blank cell of a spreadsheet, an `x` among capitals, or a space in
/// Tatham's text export. The letters `A` to `I` are the kinds that print so; other sets of letters
/// are numbered in the order of the alphabet. Blank lines, a title above a board, and comments after
/// `# ` or `//` on a line of their own are skipped. The board is not settled.
///
/// ```
/// use stars_core::Puzzle;
///
/// let puzzle: Puzzle = "2 3 3\r\n122\r\n133\r\n".parse()?;
/// assert_eq!(puzzle.board().to_string(), "ABB\nACC");
/// assert_eq!(puzzle.to_digits(), "011\n022\n");
/// assert_eq!(puzzle.to_game_id(), "3x2c3s2:1,2,2,1,3,3");
/// # Ok::<(), stars_core::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    board: Board,
    kinds: u8,
    score_offset: Option<u8>,
}

impl Puzzle {
    /// The longest input that is read: 1 MiB.
    pub const MAX_BYTES: usize = 1 << 20;

    /// Reads one board from UTF-8, or from UTF-16 with its byte-order mark.
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`], which names the line, unless the text is exactly one board.
    pub fn from_bytes(bytes: &[u8], zero: Zero) -> Result<Self, PuzzleError> {
        let mut puzzles = read(bytes, zero)?.into_iter();
        match (puzzles.next(), puzzles.next()) {
            (Some((_, puzzle)), None) => Ok(puzzle),
            (_, Some((line, _))) => Err(PuzzleError::SeveralBoards { line }),
            (None, None) => Err(PuzzleError::NoBoard),
        }
    }

    /// Reads every board of a file: game IDs, boards that each have a header or a title, or boards with
    /// blank lines between them.
    ///
    /// Blank lines part boards of two rows or more that differ in width, or that would together be
    /// higher than wide and are all of one height or begin with a square. Others are skipped.
    ///
    /// # Errors
    ///
    /// A [`PuzzleError`] for the first board that cannot be read.
    pub fn all_from_bytes(bytes: &[u8], zero: Zero) -> Result<Vec<Self>, PuzzleError> {
        let puzzles = read(bytes, zero)?.into_iter();
        Ok(puzzles.map(|(_, puzzle)| puzzle).collect())
    }

    /// The tiles.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of kinds that the text states, or else that the tiles need. At least 2.
    pub fn kinds(&self) -> u8 {
        self.kinds
    }

    /// The points for a group, if the text states them: `(n - s)²` for a game ID.
    pub fn scoring(&self) -> Option<Scoring> {
        let offset = self.score_offset?.into();
        Some(Scoring::Square { factor: 1, offset })
    }

    /// `rules` with the board's size, and with more kinds if it needs them. Their points stay as
    /// they are; [`scoring`](Self::scoring) has those of the text.
    ///
    /// # Errors
    ///
    /// A [`RulesError`] if the rules cannot be played at that size.
    pub fn fit_rules(&self, rules: &Rules) -> Result<Rules, RulesError> {
        let builder = rules.to_builder().kinds(self.kinds.max(rules.kinds()));
        let builder = builder.width(self.board.width());
        builder.height(self.board.height()).build()
    }

    /// Rows of digits from 0, top first, with `.` for an empty cell. [`Zero::Kind`] reads them back.
    pub fn to_digits(&self) -> String {
        let mut text = String::new();
        for cell in reading_order(&self.board) {
            let tile = self.board.get(cell);
            text.push(tile.map_or('.', |kind| char::from(b'0' + kind.index())));
            if cell.x() + 1 == self.board.width() {
                text.push('\n');
            }
        }
        text
    }

    /// The board as a game ID of Simon Tatham's Same Game.
    pub fn to_game_id(&self) -> String {
        game_id::write(self)
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        let needed = board.tiles().map(|(_, kind)| kind.index() + 1);
        Self {
            kinds: needed.fold(2, u8::max),
            score_offset: None,
            board,
        }
    }
}

/// The [game ID](Puzzle::to_game_id), which always parses back to the same board and kinds.
impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.to_game_id())
    }
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    /// [`Puzzle::from_bytes`] with [`Zero::Infer`].
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::from_bytes(text.as_bytes(), Zero::Infer)
    }
}

/// At least one board, each with the line on which it begins.
fn read(bytes: &[u8], zero: Zero) -> Result<Vec<(usize, Puzzle)>, PuzzleError> {
    if bytes.len() > Puzzle::MAX_BYTES {
        return Err(PuzzleError::TooLong);
    }
    let text = decode::text(bytes);
    if text.chars().take(2).any(|symbol| symbol == '\0') {
        return Err(PuzzleError::NotText);
    }
    let mut puzzles = Vec::new();
    for section in title::sections(&decode::lines(&text)) {
        puzzles.extend(read_section(section, zero)?);
    }
    Ok(puzzles)
}

fn read_section(lines: &[Line], zero: Zero) -> Result<Vec<(usize, Puzzle)>, PuzzleError> {
    if lines.first().is_some_and(game_id::begins) {
        return game_id::read(lines);
    }
    if let Some(table) = table::Table::parse(lines) {
        return shape::read(&table.rows()?, zero);
    }
    let puzzles = rows::split(lines).and_then(|rows| shape::read(&rows, zero));
    puzzles.or_else(|error| {
        let rows = rows::with_spaces_as_holes(lines).ok_or(error)?;
        Ok([(rows[0].line, symbols::read(&rows, None, Zero::Empty)?)].into())
    })
}

/// An empty board of a size that `line` gives.
fn sized(width: usize, height: usize, line: usize) -> Result<Board, PuzzleError> {
    if !Board::allows_size(width, height) {
        return Err(PuzzleError::Size {
            line,
            width,
            height,
        });
    }
    Ok(Board::empty(width as u8, height as u8))
}

/// Row by row, top first.
fn reading_order(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let (width, rows) = (board.width(), (0..board.height()).rev());
    rows.flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
}

/// A number of digits alone, with no sign.
fn number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}
