//! What the host does.

use alloc::vec::Vec;
use core::time::Duration;

#[cfg(feature = "serde")]
use game_support::wire::bounded;

use super::event::Event;
use super::events::Events;
use super::history::History;
use super::play::Game;
use super::status::{EndCause, Outcome, Status};
use crate::board::{Board, Booster, Cell, Kind, Piece};
use crate::rules::PowerUp;

/// A change by the host, for twists of its own. It is not an [`Action`](crate::Action), so that a
/// client cannot send one.
///
/// A board that an edit leaves without a move is dealt again or ends the level, as after a pop.
/// No undo goes back past an edit of the board or of the moves; added points, time and stock outlast an undo. An
/// edit that belongs to a move, such as a combo bonus, goes through [`Game::apply_with`] instead.
///
/// A bomb of your own is two edits. The points come first, because the blast may end the level. Edits are
/// taken in a pause too, and points between levels, so a twist looks at the status itself:
///
/// ```
/// use stars_core::{Cell, Edit, Game, Rules, Status};
///
/// let mut game = Game::new(Rules::popstar(), 7);
/// if game.status() == Status::Playing {
///     let near = |cell: &Cell| cell.x().abs_diff(4) <= 1 && cell.y().abs_diff(4) <= 1;
///     let blast: Vec<Cell> = game.board().tiles().map(|(cell, _)| cell).filter(near).collect();
///     game.edit(Edit::AddScore(game.rules().points(blast.len()) as i64))?;
///     game.edit(Edit::RemoveTiles(blast))?;
/// }
/// assert_eq!((game.score(), game.board().tile_count()), (405, 91));
/// # Ok::<(), stars_core::EditError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Edit {
    /// Puts these tiles in the place of those that stand there, in order. A cell without a free
    /// tile is refused.
    SetCells(
        #[cfg_attr(
            feature = "serde",
            serde(deserialize_with = "bounded::<{ Board::MAX_CELLS }, _, _>")
        )]
        Vec<(Cell, Kind)>,
    ),
    /// Removes these tiles at once, for no points. The rest move as after a pop. They count
    /// for the goals. A cell without a free tile is passed over.
    RemoveTiles(
        #[cfg_attr(
            feature = "serde",
            serde(deserialize_with = "bounded::<{ Board::MAX_CELLS }, _, _>")
        )]
        Vec<Cell>,
    ),
    /// Adds points or takes them away. The score stops at 0 and at `u64::MAX`.
    AddScore(i64),
    /// Puts time on the clock.
    AddTime(Duration),
    /// Ends the game.
    End(EndCause),
    /// Adds to the stock of a power-up, or takes from it. The stock stops at 0 and at `u32::MAX`.
    AddStock(PowerUp, i32),
    /// Adds to the moves that are left. A game that was lost for want of moves goes on, and gives
    /// back any end bonus.
    AddMoves(u32),
    /// Puts a booster in the place of a free tile, which counts for no goal.
    PlaceBooster(Cell, Booster),
}

/// Why an edit is refused. No part of it is then made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    /// The edit lists too many cells, or too many edits ride on an action.
    #[error("a list of cells or edits has at most {limit} items")]
    #[non_exhaustive]
    TooLong {
        /// The most that it may list.
        limit: usize,
    },
    /// There is no tile to replace.
    #[error("cell {cell} is empty")]
    #[non_exhaustive]
    EmptyCell {
        /// The first such cell.
        cell: Cell,
    },
    /// The board of a finished level stays as it is.
    #[error("the level is finished")]
    LevelFinished,
    /// The [`Recorder`](crate::Recorder) holds as many steps as a replay can.
    #[error("the replay is full")]
    ReplayFull,
    /// Moves were added under rules without a limit of moves.
    #[error("these rules have no limit of moves")]
    NoMoveLimit,
    /// The cell is a gap, or has a booster, an obstacle or a tile that a cover holds.
    #[error("cell {cell} has no free tile")]
    #[non_exhaustive]
    NotATile {
        /// The first such cell.
        cell: Cell,
    },
}

impl Game {
    /// Makes a change on behalf of the host, at any time before the end, and tells what happened.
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
        let mut events = Events::default();
        self.make_edit(&edit, &mut events)?;
        let bears_on_taps = matches!(
            edit,
            Edit::SetCells(_) | Edit::RemoveTiles(_) | Edit::AddMoves(_) | Edit::PlaceBooster(..)
        );
        if bears_on_taps && !events.is_empty() {
            self.history = History::default();
            self.look_for_move(&mut events);
        }
        Ok(events)
    }

    /// Makes an edit, short of judging the level.
    pub(super) fn make_edit(&mut self, edit: &Edit, events: &mut Events) -> Result<(), EditError> {
        let ran_out = self.state.moves_left == Some(0)
            && matches!(
                self.outcome(),
                Some(Outcome::OutOfMoves | Outcome::TargetMissed)
            );
        if self.is_over() && !(ran_out && matches!(edit, Edit::AddMoves(_))) {
            return Err(EditError::GameOver);
        }
        match *edit {
            Edit::SetCells(ref tiles) => self.set_cells(tiles, events)?,
            Edit::RemoveTiles(ref cells) => self.remove_tiles(cells, events)?,
            Edit::AddScore(points) => {
                self.state.score = self.state.score.saturating_add_signed(points);
                events.push(Event::ScoreChanged {
                    score: self.state.score,
                });
            }
            Edit::AddTime(_) if self.state.time_left.is_none() => return Err(EditError::NoClock),
            Edit::AddTime(time) => self.add_time(time, events),
            Edit::AddStock(power_up, count) => self.add_stock(power_up, count.into(), events),
            Edit::AddMoves(count) => self.add_moves(count, events)?,
            Edit::PlaceBooster(cell, booster) => self.place_booster(cell, booster, events)?,
            Edit::End(cause) => self.end(Outcome::Ended { cause }, events),
        }
        Ok(())
    }

    pub(super) fn add_stock(&mut self, power_up: PowerUp, count: i64, events: &mut Events) {
        let stock = (i64::from(self.stock(power_up)) + count).clamp(0, u32::MAX.into()) as u32;
        self.state.stock[power_up] = stock;
        events.push(Event::StockChanged { power_up, stock });
    }

    pub(super) fn place_tile(&mut self, cell: Cell, kind: Kind, events: &mut Events) {
        self.state.board.put_piece(cell, Some(Piece::Tile(kind)));
        events.push(Event::Placed { cell, kind });
    }

    /// Undoes a loss for want of moves, with its end bonus, which the level's real end will pay.
    fn add_moves(&mut self, count: u32, events: &mut Events) -> Result<(), EditError> {
        let left = self.state.moves_left.ok_or(EditError::NoMoveLimit)?;
        let refund = match self.state.status {
            Status::Playing | Status::Paused => 0,
            Status::LevelFinished => return Err(EditError::LevelFinished),
            Status::Over(cause) => {
                self.state.status = Status::Playing;
                self.bonus(cause)
            }
        };
        let moves_left = left.saturating_add(count);
        self.state.moves_left = Some(moves_left);
        events.push(Event::MovesAdded { moves_left });
        if refund > 0 {
            let score = self.state.score.saturating_sub(refund);
            self.state.score = score;
            events.push(Event::ScoreChanged { score });
        }
        Ok(())
    }

    fn place_booster(
        &mut self,
        cell: Cell,
        booster: Booster,
        events: &mut Events,
    ) -> Result<(), EditError> {
        self.check_cells([cell].into_iter())?;
        let kind = match booster {
            Booster::ColorBomb(kind) => kind,
            _ => Kind(0),
        };
        self.check_replacement(cell, kind)?;
        self.state
            .board
            .put_piece(cell, Some(Piece::Booster(booster)));
        events.push(Event::BoosterMade { cell, booster });
        Ok(())
    }

    fn check_replacement(&self, cell: Cell, kind: Kind) -> Result<(), EditError> {
        let slot = self.state.board.slot(cell);
        match slot.free_piece() {
            _ if kind.index() >= self.rules.kinds() => Err(EditError::UnknownKind { kind }),
            Some(Piece::Tile(_)) => Ok(()),
            None if slot.piece.is_none() && !slot.is_gap => Err(EditError::EmptyCell { cell }),
            _ => Err(EditError::NotATile { cell }),
        }
    }

    fn check_cells(&self, mut cells: impl ExactSizeIterator<Item = Cell>) -> Result<(), EditError> {
        let limit = Board::MAX_CELLS;
        if self.state.status == Status::LevelFinished {
            Err(EditError::LevelFinished)
        } else if cells.len() > limit {
            Err(EditError::TooLong { limit })
        } else if let Some(cell) = cells.find(|&cell| !self.state.board.contains(cell)) {
            Err(EditError::OffBoard { cell })
        } else {
            Ok(())
        }
    }

    fn set_cells(&mut self, tiles: &[(Cell, Kind)], events: &mut Events) -> Result<(), EditError> {
        self.check_cells(tiles.iter().map(|&(cell, _)| cell))?;
        for &(cell, kind) in tiles {
            self.check_replacement(cell, kind)?;
        }
        for &(cell, kind) in tiles {
            self.place_tile(cell, kind, events);
        }
        Ok(())
    }

    fn remove_tiles(&mut self, cells: &[Cell], events: &mut Events) -> Result<(), EditError> {
        self.check_cells(cells.iter().copied())?;
        self.take_turn(events, |turn| {
            cells.iter().for_each(|&cell| turn.remove_tile(cell, 0))
        });
        Ok(())
    }
}
