//! A chosen start.

use alloc::vec::Vec;
use core::time::Duration;

use game_support::fields::MAX_ITEMS;

use super::dealer::Dealer;
use super::event::Event;
use super::events::Events;
use super::gravity::is_column_empty;
use super::history::History;
use super::play::Game;
use super::state::State;
use super::turn::Turn;
use crate::board::{Board, Cell, Kind};
use crate::rules::{PieceFault, Place, PowerUp, Rules, Stock};

game_support::fields! {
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
    #[derive(Hash)]
    #[must_use]
    pub struct Setup {
        board: Option<Board> = None,
        score: u64 = 0,
        time_left: Option<Duration> = None,
        level: Option<u32> = None,
        moves_left: Option<u32> = None,
        stock: ChosenStock = ChosenStock::default(),
        /// The score holds the end bonus of this board already.
        bonus_paid: bool = false,
        goals_left: Vec<u32> = Vec::new(),
        entered: Vec<u32> = Vec::new(),
    }
}

game_support::fields! {
    #[derive(Hash)]
    pub(crate) struct ChosenStock {
        remove: Option<u32> = None,
        paint: Option<u32> = None,
        shuffle: Option<u32> = None,
    }
}

impl ChosenStock {
    fn of(&mut self, power_up: PowerUp) -> &mut Option<u32> {
        match power_up {
            PowerUp::Remove => &mut self.remove,
            PowerUp::Paint => &mut self.paint,
            PowerUp::Shuffle => &mut self.shuffle,
        }
    }
}

/// Why a position does not suit the rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// A piece that falls has an empty cell under it.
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
    /// An empty column has tiles to its right, under rules that close such columns.
    #[error("column {x} is empty, but these rules close empty columns")]
    #[non_exhaustive]
    EmptyColumn {
        /// The column.
        x: u8,
    },
    /// The level is 0, or above 1 under rules without levels.
    #[error("these rules have no level {level}")]
    #[non_exhaustive]
    NoSuchLevel {
        /// The level asked for.
        level: u32,
    },
    /// Moves were set under rules without a limit of moves.
    #[error("these rules have no limit of moves")]
    NoMoveLimit,
    /// A booster, an obstacle or a cover does not suit the rules.
    #[error("cell {cell}: {fault}")]
    #[non_exhaustive]
    Piece {
        /// Where it is.
        cell: Cell,
        /// What is wrong there.
        fault: PieceFault,
    },
    /// An obstacle that leaves at the bottom stands there.
    #[error("the obstacle at {cell} would have been collected")]
    #[non_exhaustive]
    Uncollected {
        /// Where it is.
        cell: Cell,
    },
    /// What is left was not given for exactly the goals of the rules.
    #[error("the goals that are left do not agree with those of the rules")]
    Goals,
}

impl Setup {
    /// The start of a new game.
    pub fn new() -> Self {
        Self::default()
    }

    /// The first board: of the rules' size and kinds, at rest, and full as far as any refills reach. One
    /// without a move is dealt again, shuffled or ends the level at once, as after a pop.
    pub fn board(mut self, board: Board) -> Self {
        self.board = Some(board);
        self.bonus_paid = false;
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

    /// The level to start at, from 1. Unless a board is set, it has the seed's board for it.
    pub fn level(mut self, level: u32) -> Self {
        self.level = Some(level);
        self
    }

    /// The pops of the first level, in place of the rules' limit. With zero it ends at once.
    pub fn moves_left(mut self, moves_left: u32) -> Self {
        self.moves_left = Some(moves_left);
        self
    }

    /// What is left of each of [the rules' goals](Rules::goals), in their order.
    pub fn goals_left(mut self, counts: impl IntoIterator<Item = u32>) -> Self {
        self.goals_left = counts.into_iter().take(MAX_ITEMS).collect();
        self
    }

    /// The stock of one power-up, in place of the rules'.
    pub fn stock(mut self, power_up: PowerUp, count: u32) -> Self {
        *self.stock.of(power_up) = Some(count);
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
    if !board.is_plain() {
        return check_pieces(board, rules);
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
    let open_column =
        (0..board.width()).find(|&x| is_column_empty(board, x) && !is_column_empty(board, x + 1));
    match (gap, open_column) {
        (Some(cell), _) if rules.refill() => Err(SetupError::EmptyCell { cell }),
        (_, Some(x)) if rules.collapse() => Err(SetupError::EmptyColumn { x }),
        _ => Ok(()),
    }
}

/// [`check_board`] for a board with more than tiles.
fn check_pieces(board: &Board, rules: &Rules) -> Result<(), SetupError> {
    let parts = &rules.0.parts;
    for cell in board.cells() {
        parts
            .check_slot(board.slot(cell))
            .map_err(|fault| match fault {
                PieceFault::UnknownKind { kind } => SetupError::UnknownKind { cell, kind },
                fault => SetupError::Piece { cell, fault },
            })?;
    }
    let (settled, events) = (&mut board.clone(), &mut Events::default());
    let mut turn = Turn::new(rules, settled, &mut [], events);
    turn.unsettled = u32::MAX;
    turn.settle(None);
    match events.iter().next() {
        Some(&(Event::Fell { from: cell, .. } | Event::PieceFell { from: cell, .. })) => {
            return Err(SetupError::FloatingTile { cell });
        }
        Some(&Event::Slid { to_x: x, .. }) => return Err(SetupError::EmptyColumn { x }),
        Some(&Event::Collected { cell, .. }) => return Err(SetupError::Uncollected { cell }),
        _ => {}
    }
    for x in (0..board.width()).filter(|_| rules.refill()) {
        let is_fixed = |obstacle| parts.type_of(obstacle).place() != Place::Falls;
        let open = settled.drop_column(x, is_fixed, |_, _, _| {});
        let mut cells = (open..board.height()).map(|y| Cell::new(x, y));
        if let Some(cell) = cells.find(|&cell| !board.is_gap(cell)) {
            return Err(SetupError::EmptyCell { cell });
        }
    }
    Ok(())
}

/// Checks that a game under `rules` can be at this level.
pub(crate) fn check_level(level: u32, rules: &Rules) -> Result<(), SetupError> {
    let exists = level == 1 || rules.target(level).is_some();
    exists
        .then_some(())
        .ok_or(SetupError::NoSuchLevel { level })
}

impl Game {
    /// A new game. The seed decides everything that is dealt.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::start(rules, Setup::new(), seed)
    }

    /// A game from a chosen start. The seed decides everything that is dealt.
    ///
    /// # Errors
    ///
    /// A [`SetupError`] if a part of the setup does not suit the rules.
    pub fn with_setup(rules: Rules, setup: Setup, seed: u64) -> Result<Self, SetupError> {
        if setup.time_left.is_some() && rules.time_limit().is_none() {
            return Err(SetupError::NoClock);
        }
        if setup.moves_left.is_some() && rules.move_limit().is_none() {
            return Err(SetupError::NoMoveLimit);
        }
        if ![0, rules.goals().len()].contains(&setup.goals_left.len()) {
            return Err(SetupError::Goals);
        }
        check_level(setup.level.unwrap_or(1), &rules)?;
        if let Some(board) = &setup.board {
            check_board(board, &rules)?;
        }
        Ok(Self::start(rules, setup, seed))
    }

    /// A game from a setup that suits the rules.
    fn start(rules: Rules, mut setup: Setup, seed: u64) -> Self {
        let mut dealer = Dealer::new(seed);
        let level = setup.level.unwrap_or(1);
        let is_dealt = setup.board.is_none();
        if setup.goals_left.is_empty() {
            setup
                .goals_left
                .extend(rules.goals().iter().map(|goal| goal.count()));
        }
        setup.entered.truncate(rules.0.parts.supplies.len());
        let state = State {
            stock: Stock::from_fn(|each| setup.stock.of(each).unwrap_or(rules.stock(each))),
            board: (setup.board).unwrap_or_else(|| dealer.level_board(&rules, level)),
            score: setup.score,
            time_left: setup.time_left.or(rules.time_limit()),
            level,
            moves_left: setup.moves_left.or(rules.move_limit()),
            goals_left: setup.goals_left,
            entered: setup.entered,
            ..State::default()
        };
        let history = History::default();
        let mut game = Self {
            rules,
            state,
            dealer,
            history,
        };
        let events = &mut Events::default();
        if is_dealt {
            game.settle_layout(events);
        }
        game.judge(setup.bonus_paid, events);
        game.end_if_time_is_up(events);
        game
    }

    /// The position as it stands, without the moves to undo, to start other games from. An end
    /// bonus that was paid is not paid again.
    pub fn to_setup(&self) -> Setup {
        let setup = Setup {
            board: Some(self.state.board.clone()),
            score: self.state.score,
            time_left: self.state.time_left,
            level: Some(self.state.level),
            moves_left: self.state.moves_left,
            stock: ChosenStock::default(),
            bonus_paid: self.dead_end().is_some(),
            goals_left: self.state.goals_left.clone(),
            entered: self.state.entered.clone(),
        };
        PowerUp::all().fold(setup, |setup, each| setup.stock(each, self.stock(each)))
    }
}
