//! The refusal of an input that may be an action, an edit or both.

use super::action::ActionError;
use super::edit::EditError;

/// Why a [step](crate::Step), or an [action with edits](crate::Game::apply_with), was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum StepError {
    /// It is an action that the rules do not allow.
    #[error(transparent)]
    Action(#[from] ActionError),
    /// It is an edit that cannot be made.
    #[error(transparent)]
    Edit(#[from] EditError),
}
