//! What the player does.

use alloc::vec::Vec;

use super::{Event, Events, Game, Status};
use crate::board::{Cell, Group};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// Pops the whole group that has this cell.
    Pop(Cell),
    /// Stops the clock, and refuses pops until `Resume`.
    Pause,
    /// Ends a pause.
    Resume,
}

/// Why an action is refused. A refusal costs nothing and leaves the game as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
}

/// An action that passed its checks, with what they found.
enum Allowed {
    Pop(Group),
    Pause,
    Resume,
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
        let (status, event) = match self.allow(action)? {
            Allowed::Pop(group) => return Ok(self.pop(&group)),
            Allowed::Pause => (Status::Paused, Event::Paused),
            Allowed::Resume => (Status::Playing, Event::Resumed),
        };
        self.status = status;
        let mut events = Events::default();
        events.push(event);
        Ok(events)
    }

    /// The verdict of [`apply`](Self::apply), without playing the action.
    ///
    /// # Errors
    ///
    /// The [`ActionError`] that `apply` would give.
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        self.allow(action).map(drop)
    }

    /// Every action that is allowed, with a pop for each cell of a group. For one move a group,
    /// use [`groups`](Self::groups) and [`Group::cell`].
    pub fn legal_actions(&self) -> impl Iterator<Item = Action> {
        let groups = self.groups().take_while(|_| self.status == Status::Playing);
        let pops = groups.flat_map(|group| group.cells()).map(Action::Pop);
        let others = [Action::Pause, Action::Resume].into_iter();
        pops.chain(others.filter(|&action| self.check(action).is_ok()))
    }

    fn allow(&self, action: Action) -> Result<Allowed, ActionError> {
        match (self.status, action) {
            (Status::Over(_), _) => Err(ActionError::GameOver),
            (Status::Paused, Action::Resume) => Ok(Allowed::Resume),
            (Status::Paused, _) => Err(ActionError::Paused),
            (Status::Playing, Action::Resume) => Err(ActionError::NotPaused),
            (Status::Playing, Action::Pause) if self.rules.allow_pause() => Ok(Allowed::Pause),
            (Status::Playing, Action::Pause) => Err(ActionError::PauseNotAllowed),
            (Status::Playing, Action::Pop(cell)) => self.poppable(cell).map(Allowed::Pop),
        }
    }

    pub(super) fn poppable(&self, cell: Cell) -> Result<Group, ActionError> {
        if !self.board.contains(cell) {
            return Err(ActionError::OffBoard { cell });
        }
        let min_group = self.rules.min_group();
        match self.board.group_at(cell) {
            Some(group) if group.size() >= min_group => Ok(group),
            group => {
                let size = group.map_or(0, |group| group.size());
                Err(ActionError::GroupTooSmall { size, min_group })
            }
        }
    }

    fn pop(&mut self, group: &Group) -> Events {
        let mut cells = Vec::with_capacity(group.size());
        let mut columns = group.cell().x()..0;
        for cell in group.cells() {
            self.board.put(cell, None);
            cells.push(cell);
            columns.end = cell.x() + 1;
        }
        let (kind, points) = (group.kind(), self.rules.points(group.size()));
        self.score = self.score.saturating_add(points);

        // At most one event for each cell of these columns, and the pop, the bonus and a deal.
        let mut events =
            Events::with_capacity(columns.len() * usize::from(self.board.height()) + 3);
        events.push(Event::Popped {
            kind,
            cells,
            points,
        });
        self.add_time(self.rules.time_bonus(group.size()), &mut events);
        self.fall_and_refill(columns, &mut events);
        events
    }
}
