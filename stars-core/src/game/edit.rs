//! What the host does.

use alloc::vec::Vec;
use core::time::Duration;

use super::{EndCause, Event, Events, Game, Outcome, Status};
use crate::board::{Cell, Kind};

/// A change by the host, for twists of its own. It is not an [`Action`](crate::Action), so that a
/// client cannot send one.
///
/// A board that an edit leaves without a move is dealt again, as after a pop.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Edit {
    /// Puts these tiles in the place of those that stand there, in order.
    SetCells(Vec<(Cell, Kind)>),
    /// Removes these tiles at once, for no points. The rest fall and new ones enter.
    RemoveTiles(Vec<Cell>),
    /// Adds points or takes them away. The score stops at 0 and at `u64::MAX`.
    AddScore(i64),
    /// Puts time on the clock.
    AddTime(Duration),
    /// Ends the game.
    End(EndCause),
}

/// Why an edit is refused. No part of it is then made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A cell is not on the board.
    #[error("cell {cell} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The first such cell.
        cell: Cell,
    },
    /// A kind is beyond those of the rules.
    #[error("these rules have no tile of kind {kind}")]
    #[non_exhaustive]
    UnknownKind {
        /// The first such kind.
        kind: Kind,
    },
    /// Time was added under rules without a time limit.
    #[error("these rules have no clock")]
    NoClock,
}

impl Game {
    /// Makes a change on behalf of the host, in play or in a pause, and tells what happened.
    ///
    /// ```
    /// use stars_core::{Cell, Edit, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::timed(), 7);
    /// let bottom_row = (0..10).map(|x| Cell::new(x, 0)).collect();
    /// game.edit(Edit::RemoveTiles(bottom_row))?;
    /// game.edit(Edit::AddScore(100))?;
    /// assert_eq!((game.score(), game.board().tile_count()), (100, 110));
    /// # Ok::<(), stars_core::EditError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An [`EditError`] with the cause. The game is then unchanged.
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        if let Status::Over(_) = self.status {
            return Err(EditError::GameOver);
        }
        let mut events = Events::default();
        match edit {
            Edit::SetCells(tiles) => self.set_cells(&tiles, &mut events)?,
            Edit::RemoveTiles(cells) => self.remove_tiles(&cells, &mut events)?,
            Edit::AddScore(points) => {
                self.score = self.score.saturating_add_signed(points);
                events.push(Event::ScoreChanged { score: self.score });
            }
            Edit::AddTime(_) if self.time_left.is_none() => return Err(EditError::NoClock),
            Edit::AddTime(time) => self.add_time(time, &mut events),
            Edit::End(cause) => self.end(Outcome::Ended { cause }, &mut events),
        }
        Ok(events)
    }

    fn require_on_board(&self, cell: Cell) -> Result<(), EditError> {
        self.board
            .contains(cell)
            .then_some(())
            .ok_or(EditError::OffBoard { cell })
    }

    fn set_cells(&mut self, tiles: &[(Cell, Kind)], events: &mut Events) -> Result<(), EditError> {
        for &(cell, kind) in tiles {
            self.require_on_board(cell)?;
            if kind.index() >= self.rules.kinds() {
                return Err(EditError::UnknownKind { kind });
            }
        }
        for &(cell, kind) in tiles {
            self.board.put(cell, Some(kind));
            events.push(Event::Placed { cell, kind });
        }
        self.deal_if_stuck(events);
        Ok(())
    }

    fn remove_tiles(&mut self, cells: &[Cell], events: &mut Events) -> Result<(), EditError> {
        cells
            .iter()
            .try_for_each(|&cell| self.require_on_board(cell))?;
        for &cell in cells {
            // A cell that is named twice is empty the second time.
            if let Some(kind) = self.board.get(cell) {
                self.board.put(cell, None);
                events.push(Event::Removed { cell, kind });
            }
        }
        if !cells.is_empty() {
            self.fall_and_refill(0..self.board.width(), events);
        }
        Ok(())
    }
}
