//! Changing a preset's options.

use super::{Rules, RulesError};
use crate::board::Board;

/// Rules that are being changed, from [`Rules::to_builder`]. Nothing is checked until
/// [`build`](Self::build).
///
/// With the `serde` feature it deserializes from a hand-written file, which names a preset and any
/// options by the names of these methods. A name that is misspelt is an error.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use gomoku_core::RulesBuilder;
///
/// let builder: RulesBuilder = toml::from_str("preset = 'freestyle'\nsize = 19")?;
/// assert_eq!(builder.build()?.size(), 19);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    pub fn allow_undo(mut self, allowed: bool) -> Self {
        self.draft.allow_undo = allowed;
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
