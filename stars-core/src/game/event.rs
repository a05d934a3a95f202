//! What a game reports.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::time::Duration;

use super::status::Outcome;
use crate::board::{Board, BoardError, Cell, Kind};
use crate::rules::PowerUp;

/// One thing that happened. [`apply_to`](Self::apply_to) does the same to a copy of the board.
///
/// A move gives, in this order and as far as they apply:
///
/// 1. `Popped` and `TimeAdded`; or `PowerUpUsed` and one of `Removed`, `Placed` and `Shuffled`.
/// 2. Each column's `Fell` and `Entered`, from the left and from the bottom up. If a column
///    closes: every `Fell`, then every `Slid`, then every `Entered`.
/// 3. `Dealt`, if rules with refills are left without a move.
/// 4. `BonusAwarded`, and `LevelFinished` or `GameOver`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(remote = "Self"))]
#[non_exhaustive]
pub enum Event {
    /// The player popped a group, and its cells are empty.
    #[non_exhaustive]
    Popped {
        /// The kind of its tiles.
        kind: Kind,
        /// Where they stood.
        cells: Vec<Cell>,
        /// What the group is worth.
        points: u64,
    },
    /// The host or a power-up removed a tile, and its cell is empty.
    #[non_exhaustive]
    Removed {
        /// Where it stood.
        cell: Cell,
        /// Its kind.
        kind: Kind,
    },
    /// The host or a power-up put a tile in the place of another.
    #[non_exhaustive]
    Placed {
        /// Where it stands.
        cell: Cell,
        /// Its kind.
        kind: Kind,
    },
    /// A tile fell straight down.
    #[non_exhaustive]
    Fell {
        /// The cell that it left.
        from: Cell,
        /// The cell where it landed.
        to: Cell,
        /// Its kind.
        kind: Kind,
    },
    /// A new tile fell in from above the board.
    #[non_exhaustive]
    Entered {
        /// The cell where it landed.
        cell: Cell,
        /// Its kind.
        kind: Kind,
        /// The row that it starts from. A column's new tiles are stacked on top of the board, so
        /// if every tile moves one cell a step, none overtakes another.
        from_y: u8,
    },
    /// A whole board was dealt: for a new level, or because no move was left.
    #[non_exhaustive]
    Dealt {
        /// The new board.
        board: Box<Board>,
    },
    /// The host changed the score.
    #[non_exhaustive]
    ScoreChanged {
        /// The new total.
        score: u64,
    },
    /// A large group or the host put time on the clock.
    #[non_exhaustive]
    TimeAdded {
        /// How much the clock gained.
        time: Duration,
    },
    /// The player paused.
    Paused,
    /// The player resumed.
    Resumed,
    /// The game ended.
    #[non_exhaustive]
    GameOver {
        /// How it ended.
        outcome: Outcome,
    },
    /// A whole column slid left into an empty one.
    #[non_exhaustive]
    Slid {
        /// The column that it left.
        from_x: u8,
        /// The column where it stopped.
        to_x: u8,
    },
    /// The player spent one of a power-up. Its effect follows.
    #[non_exhaustive]
    PowerUpUsed {
        /// Which one.
        power_up: PowerUp,
        /// What its use is worth.
        points: u64,
    },
    /// The tiles were permuted.
    #[non_exhaustive]
    Shuffled {
        /// The board afterwards.
        board: Box<Board>,
    },
    /// The host or an undo changed the stock of a power-up.
    #[non_exhaustive]
    StockChanged {
        /// Which one.
        power_up: PowerUp,
        /// The new count.
        stock: u32,
    },
    /// The end of a level earned points.
    #[non_exhaustive]
    BonusAwarded {
        /// How many tiles are on the board.
        tiles_left: usize,
        /// The bonus, above zero.
        points: u64,
    },
    /// A level ended with its target met, and the game waits for the player.
    #[non_exhaustive]
    LevelFinished {
        /// Its number.
        level: u32,
    },
    /// A level began, with all the moves of the limit. `Dealt` follows.
    #[non_exhaustive]
    LevelStarted {
        /// Its number.
        level: u32,
    },
    /// A move was taken back, and the game is in play. `StockChanged` follows for each stock that
    /// it changed.
    #[non_exhaustive]
    Undone {
        /// The board as it was before the move.
        board: Box<Board>,
        /// The new total.
        score: u64,
        /// The time on the clock, if there is one.
        time_left: Option<Duration>,
        /// The pops that are left, if there is a limit.
        moves_left: Option<u32>,
    },
}

#[cfg(feature = "serde")]
game_support::growing_enum!(Event {
    Popped: 3,
    Removed: 2,
    Placed: 2,
    Fell: 3,
    Entered: 3,
    Dealt: 1,
    ScoreChanged: 1,
    TimeAdded: 1,
    GameOver: 1,
    Slid: 2,
    PowerUpUsed: 2,
    Shuffled: 1,
    StockChanged: 2,
    BonusAwarded: 2,
    LevelFinished: 1,
    LevelStarted: 1,
    Undone: 4,
});

impl Event {
    /// Does to `board` what this event did to the game's. A copy that is given every event in order
    /// equals the real board, even when a later release adds events.
    ///
    /// ```
    /// use stars_core::{Action, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::timed(), 7);
    /// let mut copy = game.board().clone();
    /// let cell = game.hint().ok_or("no move")?;
    /// for event in game.apply(Action::Pop(cell))? {
    ///     event.apply_to(&mut copy)?;
    /// }
    /// assert_eq!(&copy, game.board());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`BoardError::OffBoard`] if the event names a cell or a column that `board` lacks.
    /// The board is then unchanged.
    pub fn apply_to(&self, board: &mut Board) -> Result<(), BoardError> {
        let mut changed = board.clone();
        match *self {
            Self::Popped { ref cells, .. } => {
                for &cell in cells {
                    changed.set(cell, None)?;
                }
            }
            Self::Removed { cell, .. } => changed.set(cell, None)?,
            Self::Placed { cell, kind } | Self::Entered { cell, kind, .. } => {
                changed.set(cell, Some(kind))?
            }
            Self::Fell { from, to, kind } => {
                changed.set(from, None)?;
                changed.set(to, Some(kind))?;
            }
            Self::Slid { from_x, to_x } => {
                for y in 0..board.height() {
                    let from = Cell::new(from_x, y);
                    changed.set(from, None)?;
                    changed.set(Cell::new(to_x, y), board.get(from))?;
                }
            }
            Self::Dealt { board: ref whole }
            | Self::Shuffled { board: ref whole }
            | Self::Undone {
                board: ref whole, ..
            } => changed.clone_from(whole),
            Self::ScoreChanged { .. }
            | Self::TimeAdded { .. }
            | Self::GameOver { .. }
            | Self::PowerUpUsed { .. }
            | Self::StockChanged { .. }
            | Self::BonusAwarded { .. }
            | Self::LevelFinished { .. }
            | Self::LevelStarted { .. }
            | Self::Paused
            | Self::Resumed => {}
        }
        *board = changed;
        Ok(())
    }
}
