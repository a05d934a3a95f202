//! The inputs of a game, and how a tape plays them.

use super::recordable::Stepped;
use super::tape::{Machine, Span};
use super::{Recordable, StepError};
use crate::game::{Action, ActionError, Edit, Events, Game, Input, Status};

/// One entry of a replay: what a peer or a spectator needs to follow a game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Step {
    /// A call of [`Game::apply`].
    Action(Action),
    /// A call of [`Game::edit`].
    Edit(Edit),
    /// Calls of [`Game::tick`].
    Ticks {
        /// The buttons held in each.
        input: Input,
        /// How many there are. A longer run takes several steps.
        count: u16,
    },
}

/// A step that takes no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Action(Action),
    Edit(Edit),
}

impl Recordable for Game {
    type Input = Input;
    type Output = Events;
    type Step = Step;
}

impl Stepped for Game {
    type Entry = Step;

    fn entry(span: Span<Input, Command>) -> Step {
        match span {
            Span::Ticks(input, count) => Step::Ticks { input, count },
            Span::Command(Command::Action(action)) => Step::Action(*action),
            Span::Command(Command::Edit(edit)) => Step::Edit(edit.clone()),
        }
    }

    fn plain(command: &Command) -> &Command {
        command
    }

    fn append(all: &mut Events, later: &Events) {
        all.append(later);
    }
}

#[inline]
pub(super) fn check_time_passes(game: &Game) -> Result<(), ActionError> {
    match game.status() {
        Status::Playing => Ok(()),
        Status::Paused => Err(ActionError::Paused),
        Status::Over(_) => Err(ActionError::GameOver),
    }
}

impl Machine for Game {
    type Held = Input;
    type Command = Command;
    type Events = Events;

    #[inline]
    fn run_tick(&mut self, held: Input) -> Result<Events, StepError> {
        check_time_passes(self)?;
        Ok(self.tick(held))
    }

    fn run_command(&mut self, command: &Command) -> Result<Events, StepError> {
        Ok(match command {
            Command::Action(action) => self.apply(*action)?,
            Command::Edit(edit) => self.edit(edit.clone())?,
        })
    }

    fn digest(&self) -> u64 {
        self.checksum()
    }

    fn digest_work(&self) -> u64 {
        self.state().supply.queue.remaining().len() as u64 / 64
    }

    fn work(command: &Command) -> u64 {
        1 + match command {
            Command::Edit(Edit::SetCells(cells)) => cells.len() as u64,
            Command::Edit(Edit::SetNextPieces(pieces)) => pieces.len() as u64,
            _ => 0,
        }
    }
}
