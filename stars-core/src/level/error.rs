//! What is wrong with a level file, and where.

use alloc::string::String;
use core::fmt;

use crate::board::BoardError;
use crate::rules::RulesError;

pub(super) const MAX_BYTES: usize = 1 << 20;

/// A mistake in a level file. It prints as its line and its cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct LevelError {
    pub(super) line: Option<usize>,
    pub(super) fault: LevelFault,
}

/// The cause of a [`LevelError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LevelFault {
    /// The text is longer than [`Level::MAX_BYTES`](super::Level::MAX_BYTES).
    #[error("a level file has at most {} MiB", MAX_BYTES >> 20)]
    TooLarge,
    /// It is not TOML or JSON, or has an unknown key or a value of the wrong type.
    #[error("{reason}")]
    #[non_exhaustive]
    Unreadable {
        /// The format's own words.
        reason: String,
    },
    /// The rows are no board.
    #[error("board: {0}")]
    Board(BoardError),
    /// The builder refuses the rules.
    #[error(transparent)]
    Rules(RulesError),
    /// It cannot be won, as it asks for nothing.
    #[error("a level needs goals, such as goals = {{ A = 20, crate = 4 }}")]
    NoGoals,
    /// Whatever is dealt, it is won or lost before the first tap.
    #[error(
        "the level is over before the first tap: no tap is possible, or the goals meet themselves"
    )]
    OverAtOnce,
}

impl LevelError {
    /// The line of the mistake, from 1. `None` if it is in no line, as when a key is missing.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The cause.
    pub fn fault(&self) -> &LevelFault {
        &self.fault
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        self.fault.fmt(formatter)
    }
}
