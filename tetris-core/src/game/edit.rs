//! What the host does.

use alloc::vec::Vec;
use core::cmp::Ordering;

use super::{EndCause, Event, Events, Game, Outcome, Queue, Stage};
use crate::board::{Cell, Piece, Rows, Tile};
use crate::rules::Spin;

/// The most cells or pieces in one edit: as many as the largest board has cells.
pub(crate) const MAX_ITEMS: usize = 1024;

game_support::growing_enum! {
    /// What the host does, for twists of its own. It is not an [`Action`](super::Action), so a
    /// client cannot send one.
    ///
    /// When moving rows run into the falling piece, it is lifted to the first free place; if there
    /// is none, the game ends with [`Outcome::TopOut`].
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Edit {
        /// Fills or empties up to 1,024 cells, in order. A row that this fills goes at the next
        /// lock, even if a line clear is under way.
        SetCells(
            #[serde(deserialize_with = "crate::wire::bounded::<MAX_ITEMS, _, _>")]
            Vec<(Cell, Option<Tile>)>,
        ),
        /// Removes the row with this `y`, for no lines or points. The rows above move down.
        RemoveRow(u8),
        /// Pushes rows in from below. If the stack leaves the top of the field, the game ends with
        /// [`Outcome::TopOut`].
        AddGarbage {
            /// How many rows, up to the height of the board.
            rows: u8,
            /// The column that is empty in each.
            hole: u8,
        },
        /// Makes up to 1,024 pieces come next, in place of the rest of any fixed queue. After them
        /// the setup's [`AfterQueue`](super::AfterQueue) applies, starting with any pieces that the
        /// seed has already put in the preview.
        SetNextPieces(
            #[serde(deserialize_with = "crate::wire::bounded::<MAX_ITEMS, _, _>")]
            Vec<Piece>,
        ),
        /// Adds points, or takes them away. The score stays between 0 and its cap.
        AddScore(i64),
        /// Ends the game.
        End(EndCause),
        /// Queues an attack of so many lines. Clears cancel them; the rest rise after a lock, by
        /// the [`GarbageRule`](crate::GarbageRule).
        QueueGarbage(u8),
    }
}

/// Why an [`Edit`] was refused. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum EditError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// A cell is outside the board. For a row, it is the first cell.
    #[error("cell {cell} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The cell.
        cell: Cell,
    },
    /// Garbage is higher than the board, or its hole is outside it.
    #[error("{rows} rows of garbage with a hole in column {hole} do not fit the board")]
    #[non_exhaustive]
    Garbage {
        /// The rows asked for.
        rows: u8,
        /// The column of the hole.
        hole: u8,
    },
    /// A cell to be filled is covered by the falling piece.
    #[error("the falling piece covers cell {cell}")]
    #[non_exhaustive]
    OverlapsPiece {
        /// The cell.
        cell: Cell,
    },
    /// The edit lists too many cells or pieces, or too many edits ride on an action.
    #[error("a list of cells, pieces or edits has at most {limit} items")]
    #[non_exhaustive]
    TooLong {
        /// The most that it may list.
        limit: usize,
    },
    /// The replay of a [`Recorder`](crate::Recorder) holds as many steps as it can.
    #[error("the replay is full")]
    ReplayFull,
    /// The match has fewer players.
    #[error("the match has no such seat")]
    NoSuchSeat,
}

impl Game {
    /// Makes a change for the host, during play or a pause.
    ///
    /// ```
    /// use tetris_core::{Edit, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::basic(), 7);
    /// game.edit(Edit::AddGarbage { rows: 2, hole: 9 })?;
    /// assert_eq!(game.board().column_height(0), 2);
    /// # Ok::<(), tetris_core::EditError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An [`EditError`] that says why it cannot be made. The game is then unchanged.
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        if self.is_over() {
            return Err(EditError::GameOver);
        }
        self.calm_ticks = 0;
        let mut events = Events::default();
        let mut clearing = self.clearing_rows();
        match edit {
            Edit::SetCells(cells) => {
                self.set_cells(&cells, &mut events)?;
                if self.is_format_1 {
                    clearing = self.board().full_rows();
                }
            }
            Edit::RemoveRow(y) => {
                let cell = Cell::new(0, y);
                if !self.board().contains(cell) {
                    return Err(EditError::OffBoard { cell });
                }
                self.remove_rows(Rows::from_iter([y]), &mut events);
                self.free_piece(&mut events);
                let moved = |row: u8| match row.cmp(&y) {
                    Ordering::Less => Some(row),
                    Ordering::Equal => None,
                    Ordering::Greater => Some(row - 1),
                };
                clearing = clearing.iter().filter_map(moved).collect();
            }
            Edit::AddGarbage { rows, hole } => {
                let added = self.state.board.add_garbage(rows, hole);
                let overflowed = added.map_err(|_| EditError::Garbage { rows, hole })?;
                clearing = clearing.iter().map(|row| row + rows).collect();
                self.spare_all_but(clearing);
                self.follow_garbage(rows, hole, overflowed, &mut events);
            }
            Edit::SetNextPieces(pieces) => {
                check_length(&pieces)?;
                self.state.supply.queue = Queue::new(&pieces);
                self.state.supply.fill_preview(&self.rules);
                events.push(Event::NextPiecesSet);
            }
            Edit::QueueGarbage(0) => {}
            Edit::QueueGarbage(lines) => self.receive(lines, &mut events),
            Edit::AddScore(points) => self.add_score(points, &mut events),
            Edit::End(cause) => self.end(Outcome::Ended { cause }, &mut events),
        }
        self.spare_all_but(clearing);
        Ok(events)
    }

    /// Keeps a line clear that is under way to the rows that it was paid for.
    fn spare_all_but(&mut self, clearing: Rows) {
        if matches!(self.state.stage, Stage::Clearing(..)) {
            self.state.spared = self.board().full_rows().without(clearing);
        }
    }

    fn set_cells(
        &mut self,
        cells: &[(Cell, Option<Tile>)],
        events: &mut Events,
    ) -> Result<(), EditError> {
        check_length(cells)?;
        // Working on a copy leaves the game untouched when a later cell is refused.
        let mut board = self.board().clone();
        for &(cell, tile) in cells {
            board
                .set(cell, tile)
                .map_err(|_| EditError::OffBoard { cell })?;
            if tile.is_some()
                && self
                    .piece()
                    .is_some_and(|piece| piece.cells().contains(&cell))
            {
                return Err(EditError::OverlapsPiece { cell });
            }
            events.push(Event::CellSet { cell, tile });
        }
        self.state.board = board;
        Ok(())
    }

    fn follow_garbage(&mut self, rows: u8, hole: u8, overflowed: bool, events: &mut Events) {
        if rows > 0 {
            events.push(Event::GarbageAdded { rows, hole });
        }
        if overflowed {
            self.end(Outcome::TopOut, events);
        } else {
            self.free_piece(events);
        }
    }

    /// Lifts the falling piece out of a stack that has moved.
    fn free_piece(&mut self, events: &mut Events) {
        let Some(from) = self.piece() else { return };
        let board = self.board();
        match (0..board.height()).find_map(|rows| board.moved(from, 0, rows as i8)) {
            Some(to) if to == from => {}
            Some(to) => {
                self.update_piece(|active| {
                    active.lowest += to.corner().y() - from.corner().y();
                    active.move_to(to, Spin::None);
                });
                events.push(Event::Lifted { from, to });
            }
            None => self.end(Outcome::TopOut, events),
        }
    }
}

pub(super) fn check_length<T>(items: &[T]) -> Result<(), EditError> {
    let fits = items.len() <= MAX_ITEMS;
    fits.then_some(())
        .ok_or(EditError::TooLong { limit: MAX_ITEMS })
}
