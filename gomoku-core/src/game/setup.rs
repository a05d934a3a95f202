//! Chosen starts.

use alloc::vec::Vec;

use super::{Game, Layout, Seat};
use crate::board::{Board, Color, PlaceError, Point};
use crate::rules::Rules;

/// A chosen start: stones, the colour to move and who holds black. It is checked by
/// [`Game::with_setup`]. Its stones are not moves, so undo leaves them alone.
///
/// ```
/// use gomoku_core::{Color, Game, Rules, Setup};
///
/// let handicap = Setup::new()
///     .stone("h8".parse()?, Color::Black)
///     .stone("j10".parse()?, Color::Black)
///     .to_move(Color::White);
/// let game = Game::with_setup(Rules::freestyle(), handicap)?;
/// assert_eq!(game.board().stones(Color::Black).len(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    board: Option<Board>,
    stones: Vec<(Point, Color)>,
    to_move: Color,
    black_seat: Seat,
}

/// Why a setup cannot start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board is not of the size that the rules have.
    #[error("the board has size {found}, but the rules have size {expected}")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the board.
        found: u8,
        /// The size in the rules.
        expected: u8,
    },
    /// A stone is off the board, or on another stone.
    #[error(transparent)]
    Stone(#[from] PlaceError),
    /// Both colours have a winning run.
    #[error("both colours have five in a row")]
    TwoWinners,
}

impl Setup {
    /// The usual start: no stones, and the first seat to move with black.
    pub fn new() -> Self {
        Self {
            board: None,
            stones: Vec::new(),
            to_move: Color::Black,
            black_seat: Seat::First,
        }
    }

    /// Starts from `board` instead of an empty one.
    pub fn board(mut self, board: Board) -> Self {
        self.board = Some(board);
        self
    }

    /// Adds a stone, such as a handicap stone, to the board.
    pub fn stone(mut self, point: Point, color: Color) -> Self {
        self.stones.push((point, color));
        self
    }

    /// The colour that moves first, whatever the number of stones.
    pub fn to_move(mut self, color: Color) -> Self {
        self.to_move = color;
        self
    }

    /// The seat that starts with black.
    pub fn black_seat(mut self, seat: Seat) -> Self {
        self.black_seat = seat;
        self
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new()
    }
}

impl Game {
    /// A game that starts from `setup`. It is over at once if the board has a five or is full.
    ///
    /// # Errors
    ///
    /// If the board's size is not that of the rules, a stone is off the board or on another, or
    /// both colours have won.
    pub fn with_setup(rules: Rules, setup: Setup) -> Result<Self, SetupError> {
        let mut board = setup.board.unwrap_or_else(|| rules.empty_board());
        let (found, expected) = (board.size(), rules.size());
        if found != expected {
            return Err(SetupError::WrongSize { found, expected });
        }
        for (point, color) in setup.stones {
            board.place(point, color)?;
        }
        let has_won = |color| !rules.winning_stones(&board, color).is_empty();
        if Color::ALL.into_iter().all(has_won) {
            return Err(SetupError::TwoWinners);
        }
        let start = Layout::new(&board, setup.to_move, setup.black_seat);
        Ok(Self::starting_from(rules, start))
    }

    /// The stones, the colour to move and the seats as they stand. The history is left behind, and
    /// with it any end that the board does not show.
    pub fn to_setup(&self) -> Setup {
        Setup::new()
            .board(self.board.clone())
            .to_move(self.to_move)
            .black_seat(self.black_seat)
    }
}
