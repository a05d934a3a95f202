//! The refusal of an input that may be an action, an edit or both.

use super::action::ActionError;
use super::edit::EditError;

game_support::step_error!(ActionError, EditError);
