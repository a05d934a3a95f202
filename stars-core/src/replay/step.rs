//! What a replay is made of, and points in it.

use core::fmt;
use core::time::Duration;

use crate::game::{Action, ActionError, Edit, EditError, Events, Game};

/// One thing that a player, the host or the clock does to a game.
///
/// A step can be an edit, so take only [`Action`]s from a client that you do not trust.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Step {
    /// A call of [`Game::apply`].
    Action(Action),
    /// A call of [`Game::edit`].
    Edit(Edit),
    /// Any number of calls of [`Game::advance`] that add up to this time.
    Advance(Duration),
}

/// Why a game refuses a [`Step`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// It refuses the action.
    #[error(transparent)]
    Action(#[from] ActionError),
    /// It refuses the edit.
    #[error(transparent)]
    Edit(#[from] EditError),
}

/// A step that takes no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Action(Action),
    Edit(Edit),
}

impl Input {
    pub(super) fn send(&self, game: &mut Game) -> Result<Events, StepError> {
        Ok(match self {
            Self::Action(action) => game.apply(*action)?,
            Self::Edit(edit) => game.edit(edit.clone())?,
        })
    }

    pub(super) fn to_step(&self) -> Step {
        match self {
            Self::Action(action) => Step::Action(*action),
            Self::Edit(edit) => Step::Edit(edit.clone()),
        }
    }
}

/// A point in a replay, at an input or anywhere in the time between two. Later points are greater,
/// and the default is the start.
///
/// A position stays good while the replay grows. One beyond a replay's end stands for the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Position {
    pub(super) inputs: u64,
    /// The time since the last input, which stays exact when `time` saturates.
    pub(super) waited: Duration,
    pub(super) time: Duration,
}

impl Position {
    /// How many actions and edits come before this point.
    pub const fn inputs(self) -> u64 {
        self.inputs
    }

    /// The time in play before this point. Pauses do not count.
    pub const fn time(self) -> Duration {
        self.time
    }

    /// The index of the next input.
    pub(super) fn index(self) -> usize {
        self.inputs.try_into().unwrap_or(usize::MAX)
    }

    pub(super) fn after_wait(self, wait: Duration) -> Self {
        Self {
            inputs: self.inputs,
            waited: self.waited.saturating_add(wait),
            time: self.time.saturating_add(wait),
        }
    }

    pub(super) fn after_input(self) -> Self {
        Self {
            inputs: self.inputs + 1,
            waited: Duration::ZERO,
            time: self.time,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, millis) = (self.time.as_secs(), self.time.subsec_millis());
        write!(formatter, "input {}, {seconds}.{millis:03} s", self.inputs)
    }
}
