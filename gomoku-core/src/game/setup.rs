//! Chosen starts.

use alloc::vec::Vec;

use super::action::Action;
use super::seat::Seat;
use super::state::{Game, Later};
use super::status::has_two_winners;
use crate::board::{Board, BoardError, Color, Point};
use crate::rules::{Opening, Rules};
#[cfg(feature = "serde")]
use game_support::wire::bounded;

/// More than any board has points.
#[cfg(feature = "serde")]
const MAX_LIST: usize = 1024;

game_support::described! {
    /// A chosen start: stones, blocked points, the colour to move and who holds black. It is
    /// checked by [`Game::with_setup`]. Its stones are not moves, so undo leaves them alone. With
    /// serde it names only what is set, such as
    /// `{"stones": [["h8", "Black"]], "to_move": "White"}`.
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
    #[serde(default, deny_unknown_fields)]
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    #[must_use]
    pub struct Setup {
        #[serde(skip_serializing_if = "Option::is_none")]
        board: Option<Board>,
        #[serde(
            skip_serializing_if = "Vec::is_empty",
            deserialize_with = "bounded::<MAX_LIST, _, _>"
        )]
        stones: Vec<(Point, Color)>,
        #[serde(
            skip_serializing_if = "Vec::is_empty",
            deserialize_with = "bounded::<MAX_LIST, _, _>"
        )]
        blocked: Vec<Point>,
        to_move: Color,
        black_seat: Seat,
        #[serde(skip_serializing_if = "core::ops::Not::not")]
        skip_opening: bool,
        /// The way to this position, if it lies within an opening. Any change to it drops the way.
        #[serde(skip_serializing_if = "Option::is_none")]
        unfinished: Option<UnfinishedOpening>,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
struct UnfinishedOpening {
    opening: Opening,
    black_seat: Seat,
    #[cfg_attr(
        feature = "serde",
        serde(deserialize_with = "bounded::<MAX_LIST, _, _>")
    )]
    actions: Vec<Action>,
}

/// Why a setup cannot start a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// A stone or a blocked point is off the board, or shares its point with a stone.
    #[error(transparent)]
    Stone(BoardError),
    /// Both colours have a winning run.
    #[error("both colours have five in a row")]
    TwoWinners,
    /// The rules have an opening, which needs an empty board and black to move.
    #[error("the {opening} opening needs an empty board and black to move, or to be skipped")]
    #[non_exhaustive]
    Opening {
        /// The opening of the rules. [`Setup::skip_opening`] starts after it.
        opening: Opening,
    },
    /// The opening prescribes where stones go, which blocked points could make impossible.
    #[error("the {opening} opening cannot be played with blocked points; swap and swap2 can")]
    #[non_exhaustive]
    BlockedOpening {
        /// The opening of the rules. [`Setup::skip_opening`] starts after it.
        opening: Opening,
    },
}

impl Setup {
    /// The usual start: no stones, and the first seat to move with black.
    pub fn new() -> Self {
        Self {
            board: None,
            stones: Vec::new(),
            blocked: Vec::new(),
            to_move: Color::Black,
            black_seat: Seat::First,
            skip_opening: false,
            unfinished: None,
        }
    }

    /// Starts from `board` instead of an empty one.
    pub fn board(mut self, board: Board) -> Self {
        self.board = Some(board);
        self.changed()
    }

    /// Adds a stone, such as a handicap stone, to the board.
    pub fn stone(mut self, point: Point, color: Color) -> Self {
        self.stones.push((point, color));
        self.changed()
    }

    /// [Blocks](Board::block) a point for the whole game.
    pub fn block(mut self, point: Point) -> Self {
        self.blocked.push(point);
        self.changed()
    }

    /// The colour that moves first, whatever the number of stones.
    pub fn to_move(mut self, color: Color) -> Self {
        self.to_move = color;
        self.changed()
    }

    /// The seat that starts with black.
    pub fn black_seat(mut self, seat: Seat) -> Self {
        self.black_seat = seat;
        self.changed()
    }

    /// Starts with ordinary play, as if the [opening](Rules::opening) of the rules were over.
    pub fn skip_opening(mut self) -> Self {
        self.skip_opening = true;
        self.changed()
    }

    fn changed(mut self) -> Self {
        self.unfinished = None;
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
    /// If the board's size is not that of the rules, a stone is off the board or on another, both
    /// colours have won, or the rules have an opening that does not fit and is not skipped.
    pub fn with_setup(rules: Rules, setup: Setup) -> Result<Self, SetupError> {
        let mut board = setup.board.unwrap_or_else(|| rules.empty_board());
        let (found, expected) = (board.size(), rules.size());
        if found != expected {
            return Err(SetupError::WrongSize { found, expected });
        }
        for point in setup.blocked {
            board.block(point).map_err(SetupError::Stone)?;
        }
        for (point, color) in setup.stones {
            board.place(point, color).map_err(SetupError::Stone)?;
        }
        if has_two_winners(&rules, &board) {
            return Err(SetupError::TwoWinners);
        }
        let opening = if setup.skip_opening {
            Opening::Free
        } else {
            rules.opening()
        };
        if !opening.fits_any_board() && !board.blocked().is_empty() {
            return Err(SetupError::BlockedOpening { opening });
        }
        let misfit = SetupError::Opening { opening };
        if let Some(way) = setup.unfinished.filter(|way| way.opening == opening) {
            // A file can hold any turns, so they must lead to the position that it shows.
            let start = (board.cleared(), Color::Black);
            let mut game = Self::starting_from(rules, start, way.black_seat, opening);
            let fits = way.actions.iter().all(|&turn| game.apply(turn).is_ok())
                && game.stage().is_some()
                && (&game.board, game.to_move) == (&board, setup.to_move)
                && game.black_seat == setup.black_seat;
            game.later = Later::at_start(&game.rules);
            return fits.then_some(game).ok_or(misfit);
        }
        if opening != Opening::Free && (setup.to_move != Color::Black || !board.is_empty()) {
            return Err(misfit);
        }
        let start = (board, setup.to_move);
        Ok(Self::starting_from(rules, start, setup.black_seat, opening))
    }

    /// The stones, the colour to move and the seats as they stand. The history is left behind, and
    /// with it the clocks and any end that the board does not show.
    ///
    /// After an opening, the setup [skips it](Setup::skip_opening). Within one, the stones do not
    /// show what comes next, so the setup keeps the opening's turns: if it is left unchanged, a
    /// game with the same opening starts with those as its history.
    pub fn to_setup(&self) -> Setup {
        let mut setup = Setup::new()
            .board(self.board.clone())
            .to_move(self.to_move)
            .black_seat(self.black_seat);
        if self.progress.stage().is_some() {
            let turns = self.history.iter().filter_map(|entry| entry.turn());
            setup.unfinished = Some(UnfinishedOpening {
                opening: self.progress.opening(),
                black_seat: self.first_black_seat,
                actions: turns.map(|(_, action)| action).collect(),
            });
        } else {
            setup.skip_opening = self.rules.opening() != Opening::Free;
        }
        setup
    }
}
