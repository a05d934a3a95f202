//! What the player does.

use super::blast::free_booster;
use super::event::Event;
use super::events::Events;
use super::play::Game;
use super::status::{Outcome, Status};
use crate::board::{Cell, Group, Kind};
use crate::rules::PowerUp;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Pops the whole group that has this cell, or sets off its booster.
    Pop(Cell),
    /// Stops the clock, and refuses pops until `Resume`.
    Pause,
    /// Ends a pause.
    Resume,
    /// Takes back the last pop or power-up, if [the rules allow](crate::Rules::allow_undo), even
    /// one that ended the level or the game. Its points and bonus time go and its power-up
    /// returns; time that has passed stays passed. The same move then brings the same tiles.
    ///
    /// It goes back as far as the level's start, or the host's last edit of the board. A level
    /// that outgrows 65,536 moves forgets the older half.
    Undo,
    /// Deals the next level, once this one [is finished](Status::LevelFinished).
    NextLevel,
    /// Spends a power-up to remove one tile, which scores as a group of one.
    Remove(Cell),
    /// Spends a power-up to give one tile another kind.
    Paint(Cell, Kind),
    /// Spends a power-up to permute the tiles among the cells that they fill. A move is always
    /// left.
    Shuffle,
}

/// Why an action is refused. A refusal costs nothing and leaves the game as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Only [`Action::Resume`] is allowed in a pause.
    #[error("the game is paused")]
    Paused,
    /// There is no pause to end.
    #[error("the game is not paused")]
    NotPaused,
    /// The rules have no pause.
    #[error("these rules allow no pause")]
    PauseNotAllowed,
    /// The cell is not on the board.
    #[error("cell {cell} is off the board")]
    #[non_exhaustive]
    OffBoard {
        /// The cell that was named.
        cell: Cell,
    },
    /// The group has too few tiles.
    #[error("a group of {size} is too small: it takes {min_group} tiles to pop")]
    #[non_exhaustive]
    GroupTooSmall {
        /// How many tiles it has.
        size: usize,
        /// How many it needs.
        min_group: usize,
    },
    /// The cell has no tile.
    #[error("cell {cell} is empty")]
    #[non_exhaustive]
    EmptyCell {
        /// The cell that was named.
        cell: Cell,
    },
    /// Only [`Action::NextLevel`] and [`Action::Undo`] are allowed between levels.
    #[error("the level is finished")]
    LevelFinished,
    /// The next level has to wait for the end of this one.
    #[error("the level is not finished")]
    LevelNotFinished,
    /// The rules have undo turned off.
    #[error("these rules allow no undo")]
    UndoNotAllowed,
    /// No move was made since the level's start, or since the host's last edit of the board.
    #[error("there is no move to take back")]
    NothingToUndo,
    /// The player has none of this power-up.
    #[error("no {power_up} is in stock")]
    #[non_exhaustive]
    OutOfStock {
        /// The one that the action needs.
        power_up: PowerUp,
    },
    /// The kind to paint is beyond those of the rules.
    #[error("these rules have no tile of kind {kind}")]
    #[non_exhaustive]
    UnknownKind {
        /// The kind that was named.
        kind: Kind,
    },
    /// The tile to paint is of that kind already.
    #[error("the tile is of that kind already")]
    SameKind,
    /// The [`Recorder`](crate::Recorder) holds as many steps as a replay can.
    #[error("the replay is full")]
    ReplayFull,
    /// The cell is a gap or has an obstacle, or has a booster where a power-up needs a tile.
    #[error("cell {cell} has no tile")]
    #[non_exhaustive]
    NotATile {
        /// The cell that was named.
        cell: Cell,
    },
    /// A tight cover holds the piece.
    #[error("the piece at {cell} is held by its cover")]
    #[non_exhaustive]
    Held {
        /// The cell that was named.
        cell: Cell,
    },
}

impl Game {
    /// Plays an action, and tells what happened.
    ///
    /// ```
    /// use stars_core::{Action, ActionError, Cell, Game, Rules};
    ///
    /// let mut game = Game::new(Rules::timed(), 7);
    /// game.apply(Action::Pause)?;
    /// assert_eq!(game.apply(Action::Pop(Cell::new(0, 0))), Err(ActionError::Paused));
    /// # Ok::<(), ActionError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// An [`ActionError`] with the cause. The game is then unchanged.
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        let mut events = Events::default();
        self.play(action, &mut events, |_, _| {})?;
        Ok(events)
    }

    /// The verdict of [`apply`](Self::apply), without playing the action.
    ///
    /// # Errors
    ///
    /// The [`ActionError`] that `apply` would give.
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        self.check_status(action)?;
        match action {
            Action::Pop(cell) if free_booster(&self.state.board, cell).is_some() => Ok(()),
            Action::Pop(cell) => self.poppable(cell).map(drop),
            Action::Pause if !self.rules.allow_pause() => Err(ActionError::PauseNotAllowed),
            Action::Undo if !self.rules.allow_undo() => Err(ActionError::UndoNotAllowed),
            Action::Undo if self.history.len() == 0 => Err(ActionError::NothingToUndo),
            Action::Pause | Action::Resume | Action::Undo | Action::NextLevel => Ok(()),
            Action::Remove(cell) => {
                self.require_stock(PowerUp::Remove)?;
                self.tile_at(cell).map(drop)
            }
            Action::Paint(cell, kind) => {
                self.require_stock(PowerUp::Paint)?;
                if self.tile_at(cell)? == kind {
                    Err(ActionError::SameKind)
                } else if kind.index() >= self.rules.kinds() {
                    Err(ActionError::UnknownKind { kind })
                } else {
                    Ok(())
                }
            }
            Action::Shuffle => self.require_stock(PowerUp::Shuffle),
        }
    }

    /// Every action that is allowed, with a pop for each cell of a group, each free booster and
    /// every use of a power-up. For one move a group, use [`groups`](Self::groups) and [`Group::cell`].
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let groups = self
            .groups()
            .take_while(|_| self.state.status == Status::Playing);
        let pops = groups.flat_map(|group| group.cells()).map(Action::Pop);
        let cells = |power_up| {
            self.state
                .board
                .cells()
                .take_while(move |_| self.stock(power_up) != 0)
        };
        let removals = cells(PowerUp::Remove).map(Action::Remove);
        let paints = cells(PowerUp::Paint).flat_map(|cell| {
            (0..self.rules.kinds()).map(move |kind| Action::Paint(cell, Kind(kind)))
        });
        let rest = [
            Action::Shuffle,
            Action::NextLevel,
            Action::Undo,
            Action::Pause,
            Action::Resume,
        ];
        let boosters = self
            .state
            .board
            .boosters()
            .map(|(cell, _)| Action::Pop(cell));
        let others = boosters.chain(removals).chain(paints).chain(rest);
        pops.chain(others.filter(|&action| self.check(action).is_ok()))
    }

    /// Plays an action. `riders` runs within a move, and not at all for any other action.
    pub(super) fn play(
        &mut self,
        action: Action,
        events: &mut Events,
        riders: impl FnOnce(&mut Self, &mut Events),
    ) -> Result<(), ActionError> {
        // A pop is checked as its group is found, which spares a second flood fill.
        if let Action::Pop(_) = action {
            self.check_status(action)?;
        } else {
            self.check(action)?;
        }
        match action {
            Action::Pop(cell) if free_booster(&self.state.board, cell).is_some() => {
                self.make_move(
                    None,
                    events,
                    |game, events| game.set_off(cell, events),
                    riders,
                );
            }
            Action::Pop(cell) => {
                let group = self.poppable(cell)?;
                self.make_move(
                    None,
                    events,
                    |game, events| game.pop(cell, &group, events),
                    riders,
                );
            }
            Action::Remove(cell) => {
                let remove = |game: &mut Self, events: &mut _| game.remove(cell, events);
                self.make_move(Some(PowerUp::Remove), events, remove, riders);
            }
            Action::Paint(cell, kind) => {
                let paint = |game: &mut Self, events: &mut _| game.paint(cell, kind, events);
                self.make_move(Some(PowerUp::Paint), events, paint, riders);
            }
            Action::Shuffle => {
                self.make_move(Some(PowerUp::Shuffle), events, Self::shuffle, riders)
            }
            Action::Undo => self.undo(events),
            Action::NextLevel => self.next_level(events),
            Action::Pause => {
                self.state.status = Status::Paused;
                events.push(Event::Paused);
            }
            Action::Resume => {
                self.state.status = Status::Playing;
                events.push(Event::Resumed);
            }
        }
        Ok(())
    }

    fn check_status(&self, action: Action) -> Result<(), ActionError> {
        let ended_by_move = || self.history.iter().next().is_some_and(|past| past.ended);
        match (self.state.status, action) {
            (Status::Over(Outcome::Ended { .. }), Action::Undo) if ended_by_move() => Ok(()),
            (Status::Over(Outcome::TimeUp | Outcome::Ended { .. }), _) => {
                Err(ActionError::GameOver)
            }
            (Status::Over(_) | Status::LevelFinished, Action::Undo)
            | (Status::LevelFinished, Action::NextLevel)
            | (Status::Paused, Action::Resume) => Ok(()),
            (Status::Over(_), _) => Err(ActionError::GameOver),
            (Status::LevelFinished, _) => Err(ActionError::LevelFinished),
            (Status::Paused, _) => Err(ActionError::Paused),
            (Status::Playing, Action::Resume) => Err(ActionError::NotPaused),
            (Status::Playing, Action::NextLevel) => Err(ActionError::LevelNotFinished),
            (Status::Playing, _) => Ok(()),
        }
    }

    fn require_stock(&self, power_up: PowerUp) -> Result<(), ActionError> {
        match self.stock(power_up) {
            0 => Err(ActionError::OutOfStock { power_up }),
            _ => Ok(()),
        }
    }

    fn tile_at(&self, cell: Cell) -> Result<Kind, ActionError> {
        self.state
            .board
            .free_tile(cell)
            .ok_or_else(|| self.no_tile(cell))
    }

    fn no_tile(&self, cell: Cell) -> ActionError {
        let slot = self.state.board.slot(cell);
        if !self.state.board.contains(cell) {
            ActionError::OffBoard { cell }
        } else if slot.is_held() {
            ActionError::Held { cell }
        } else if slot.is_gap || slot.piece.is_some() {
            ActionError::NotATile { cell }
        } else {
            ActionError::EmptyCell { cell }
        }
    }

    pub(super) fn poppable(&self, cell: Cell) -> Result<Group, ActionError> {
        let min_group = self.rules.min_group();
        match self.state.board.group_at(cell) {
            Some(group) if group.size() >= min_group => Ok(group),
            Some(group) => Err(ActionError::GroupTooSmall {
                size: group.size(),
                min_group,
            }),
            None => Err(self.no_tile(cell)),
        }
    }
}
