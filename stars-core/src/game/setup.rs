//! A chosen start.

use core::time::Duration;

use super::{Dealer, Events, Game, Status};
use crate::board::{Board, Cell, Kind};
use crate::rules::Rules;

/// A chosen start, which [`Game::with_setup`] checks. What is not set is as in a new game.
///
/// ```
/// use stars_core::{Cell, Game, Rules, Setup};
///
/// let rules = Rules::timed().to_builder().width(3).height(2).build()?;
/// let setup = Setup::new().board("AAB/ACD".parse()?).score(1000);
/// let game = Game::with_setup(rules, setup, 7)?;
/// assert_eq!(game.points_at(Cell::new(0, 0)), Some(45));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Setup {
    board: Option<Board>,
    score: u64,
    time_left: Option<Duration>,
}

/// Why a position does not suit the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The board's size is not that of the rules.
    #[error("the board is {} x {}, but the rules ask for {} x {}", found.0, found.1, expected.0, expected.1)]
    #[non_exhaustive]
    WrongSize {
        /// The width and height of the rules.
        expected: (u8, u8),
        /// The width and height of the board.
        found: (u8, u8),
    },
    /// A tile has an empty cell under it.
    #[error("the tile at {cell} is in mid-air")]
    #[non_exhaustive]
    FloatingTile {
        /// Where the tile is.
        cell: Cell,
    },
    /// A cell is empty, under rules that keep the board full.
    #[error("cell {cell} is empty, but these rules keep the board full")]
    #[non_exhaustive]
    EmptyCell {
        /// The empty cell.
        cell: Cell,
    },
    /// A tile's kind is beyond those of the rules.
    #[error("the tile at {cell} is of kind {kind}, which these rules do not have")]
    #[non_exhaustive]
    UnknownKind {
        /// Where the tile is.
        cell: Cell,
        /// Its kind.
        kind: Kind,
    },
    /// A time was set under rules without a time limit.
    #[error("these rules have no clock")]
    NoClock,
}

impl Setup {
    /// The start of a new game.
    pub fn new() -> Self {
        Self::default()
    }

    /// The first board: full, and of the rules' size and kinds. One without a move is dealt again
    /// at once.
    pub fn board(mut self, board: Board) -> Self {
        self.board = Some(board);
        self
    }

    /// The score to start from.
    pub fn score(mut self, score: u64) -> Self {
        self.score = score;
        self
    }

    /// The time on the clock, in place of the rules' limit. With zero the game is over at once.
    pub fn time_left(mut self, time_left: Duration) -> Self {
        self.time_left = Some(time_left);
        self
    }
}

/// Checks that a game under `rules` can have this board.
pub(crate) fn check_board(board: &Board, rules: &Rules) -> Result<(), SetupError> {
    let (expected, found) = (
        (rules.width(), rules.height()),
        (board.width(), board.height()),
    );
    if expected != found {
        return Err(SetupError::WrongSize { expected, found });
    }
    let mut gap = None;
    for cell in board.cells() {
        match board.get(cell) {
            None => gap = Some(cell),
            Some(_) if gap.is_some_and(|gap| gap.x() == cell.x()) => {
                return Err(SetupError::FloatingTile { cell });
            }
            Some(kind) if kind.index() >= rules.kinds() => {
                return Err(SetupError::UnknownKind { cell, kind });
            }
            Some(_) => {}
        }
    }
    gap.map_or(Ok(()), |cell| Err(SetupError::EmptyCell { cell }))
}

impl Game {
    /// A game from a chosen start. The seed decides everything that is dealt.
    ///
    /// # Errors
    ///
    /// A [`SetupError`] if the board or the clock does not suit the rules.
    pub fn with_setup(rules: Rules, setup: Setup, seed: u64) -> Result<Self, SetupError> {
        if setup.time_left.is_some() && rules.time_limit().is_none() {
            return Err(SetupError::NoClock);
        }
        if let Some(board) = &setup.board {
            check_board(board, &rules)?;
        }
        Ok(Self::start(rules, setup, seed))
    }

    /// A game from a setup that suits the rules.
    pub(super) fn start(rules: Rules, setup: Setup, seed: u64) -> Self {
        let mut dealer = Dealer::new(seed);
        let mut game = Self {
            board: setup.board.unwrap_or_else(|| dealer.board(&rules)),
            score: setup.score,
            time_left: setup.time_left.or(rules.time_limit()),
            status: Status::Playing,
            dealer,
            rules,
        };
        game.deal_if_stuck(&mut Events::default());
        // Ends a game that starts with no time.
        game.advance(Duration::ZERO);
        game
    }

    /// The board, score and clock as they stand, to start other games from.
    pub fn to_setup(&self) -> Setup {
        Setup {
            board: Some(self.board.clone()),
            score: self.score,
            time_left: self.time_left,
        }
    }
}
