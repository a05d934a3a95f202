//! Presets and options, and what they make of a position.

mod builder;
#[cfg(feature = "serde")]
mod file;
mod win;

use alloc::string::String;
use alloc::vec::Vec;

pub use builder::RulesBuilder;

use crate::board::{Board, SizeError};

/// What is allowed and what wins. Every value is valid: start from a preset, and change it through
/// [`Rules::to_builder`].
///
/// ```
/// use gomoku_core::Rules;
///
/// let rules = Rules::freestyle().to_builder().size(19).allow_undo(false).build()?;
/// assert_eq!(rules.size(), 19);
/// # Ok::<(), gomoku_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: u8,
    allow_undo: bool,
}

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The name is not one of [`Rules::preset_names`].
    #[error(
        "no preset is named `{name:.40}`; the presets are: {}",
        Rules::preset_names().collect::<Vec<_>>().join(", ")
    )]
    #[non_exhaustive]
    UnknownPreset {
        /// The name that was asked for.
        name: String,
    },
    /// The board would be too small or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
}

const PRESETS: &[(&str, Rules)] = &[("freestyle", Rules::freestyle())];

impl Rules {
    /// Five or more in a row wins, on 15 x 15. Every empty point may be played, and undo is on.
    pub const fn freestyle() -> Self {
        Self {
            size: 15,
            allow_undo: true,
        }
    }

    /// The preset called `name`.
    ///
    /// # Errors
    ///
    /// If `name` is not one of [`Rules::preset_names`].
    pub fn preset(name: &str) -> Result<Self, RulesError> {
        let preset = PRESETS.iter().find(|(known, _)| *known == name);
        preset
            .map(|(_, rules)| rules.clone())
            .ok_or_else(|| RulesError::UnknownPreset { name: name.into() })
    }

    /// The names that [`Rules::preset`] knows.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|&(name, _)| name)
    }

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder::new(self.clone())
    }

    /// The number of points along a side of the board.
    #[inline]
    pub fn size(&self) -> u8 {
        self.size
    }

    /// Whether a player may take back a move.
    #[inline]
    pub fn allow_undo(&self) -> bool {
        self.allow_undo
    }

    /// A board of this size with no stones.
    pub fn empty_board(&self) -> Board {
        Board::empty(self.size)
    }
}
