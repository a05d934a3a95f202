//! Changing a preset's options.

use super::{Rules, RulesError};
use crate::board::Board;

/// Rules that are being changed, from [`Rules::to_builder`]. Nothing is checked until
/// [`build`](Self::build).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct RulesBuilder {
    draft: Rules,
}

impl RulesBuilder {
    pub(super) fn new(draft: Rules) -> Self {
        Self { draft }
    }

    /// The number of points along a side of the board, from 5 to 26.
    pub fn size(mut self, size: u8) -> Self {
        self.draft.size = size;
        self
    }

    /// Whether a player may take back a move.
    pub fn undo(mut self, allowed: bool) -> Self {
        self.draft.undo = allowed;
        self
    }

    /// Checks the options and gives the rules.
    ///
    /// # Errors
    ///
    /// If the size is out of range.
    pub fn build(self) -> Result<Rules, RulesError> {
        Board::check_size(self.draft.size.into())?;
        Ok(self.draft)
    }
}
