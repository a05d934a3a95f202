//! One input, as a value.

use crate::game::{Action, ActionError, Edit, EditError, Events, Game, Seat};
use crate::rules::Allowance;

/// One input to a game: what a replay holds, and what a host sends to a spectator.
///
/// A step can be an edit, so a server takes [`Action`]s from its clients, never steps.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Step {
    /// A call of [`Game::apply`].
    Action(Action),
    /// A call of [`Game::edit`].
    Edit(Edit),
    /// A call of [`Game::apply_as`]. It is recorded as [`Step::Action`] where that means the same.
    ActionAs(Seat, Action),
}

/// Why a step was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// It is an action that the rules do not allow.
    #[error(transparent)]
    Action(#[from] ActionError),
    /// It is an edit that cannot be made.
    #[error(transparent)]
    Edit(#[from] EditError),
}

impl Step {
    pub(super) fn play(
        &self,
        game: &mut Game,
        allowance: &mut Allowance,
    ) -> Result<Events, StepError> {
        Ok(match *self {
            Self::Action(action) => game.apply_within(None, action, allowance)?,
            Self::Edit(ref edit) => game.edit(edit.clone())?,
            Self::ActionAs(seat, action) => game.apply_within(Some(seat), action, allowance)?,
        })
    }
}
