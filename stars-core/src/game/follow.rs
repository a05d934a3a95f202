//! Keeping a copy of the board from events alone.

use super::event::Event;
use crate::board::{Board, BoardError, Cell, Cover, Piece};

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
            Self::Popped { ref cells, .. } | Self::Combined { ref cells, .. } => {
                for &cell in cells {
                    changed.set(cell, None)?;
                }
            }
            Self::Removed { cell, .. }
            | Self::Triggered { cell, .. }
            | Self::Converted { cell, .. }
            | Self::Collected { cell, .. } => changed.set(cell, None)?,
            Self::Placed { cell, kind } | Self::Entered { cell, kind, .. } => {
                changed.set(cell, Some(kind))?
            }
            Self::Fell { from, to, kind } => {
                changed.set(from, None)?;
                changed.set(to, Some(kind))?;
            }
            Self::PieceFell { from, to, piece } => {
                changed.set_piece(from, None)?;
                changed.set_piece(to, Some(piece))?;
            }
            Self::PieceEntered { cell, piece, .. } => changed.set_piece(cell, Some(piece))?,
            Self::BoosterMade { cell, booster } => {
                changed.set_piece(cell, Some(Piece::Booster(booster)))?
            }
            Self::Damaged {
                cell,
                obstacle,
                is_cover: false,
                ..
            } => changed.set_piece(cell, Some(Piece::Obstacle(obstacle)))?,
            Self::Damaged {
                cell,
                obstacle,
                is_cover: true,
                ..
            } => {
                let cover = board.cover(cell).map(|cover| Cover { obstacle, ..cover });
                changed.set_cover(cell, cover)?
            }
            Self::Slid { from_x, to_x } => {
                for y in 0..board.height() {
                    let from = Cell::new(from_x, y);
                    changed.set(from, None)?;
                    changed.set_piece(Cell::new(to_x, y), board.piece(from))?;
                }
            }
            Self::Dealt { board: ref whole }
            | Self::Shuffled {
                board: ref whole, ..
            }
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
            | Self::MoveSpent { .. }
            | Self::MovesAdded { .. }
            | Self::Fired { .. }
            | Self::GoalChanged { .. }
            | Self::Paused
            | Self::Resumed => {}
        }
        *board = changed;
        Ok(())
    }
}
