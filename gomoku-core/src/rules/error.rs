//! Why there are no such rules.

use alloc::string::String;
use alloc::vec::Vec;

use super::opening::Opening;
use super::options::Rules;
use crate::board::{BoardError, Color};

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
    #[error("{}", BoardError::Size { size: usize::from(*size) })]
    #[non_exhaustive]
    Size {
        /// The side that was asked for.
        size: u8,
    },
    /// A colour's win rule accepts the overline that its fouls forbid.
    #[error("an overline cannot both win for {color} and be forbidden")]
    #[non_exhaustive]
    ForbiddenWin {
        /// The colour whose options disagree.
        color: Color,
    },
    /// The opening could leave a player without an action on a board of this size.
    #[error("the {opening} opening needs a board of size {} or more", opening.min_size())]
    #[non_exhaustive]
    BoardTooSmall {
        /// The opening, whose [`min_size`](Opening::min_size) tells what it needs.
        opening: Opening,
    },
    /// The clock has no time, or its byo-yomi has no periods or periods of no length.
    #[error("a clock needs some main time, or at least one byo-yomi period of some length")]
    ZeroTime,
    /// The limit of stones is 0.
    #[error("a stone_limit of 0 ends the game before it starts; \"off\" is no limit")]
    ZeroStoneLimit,
}
