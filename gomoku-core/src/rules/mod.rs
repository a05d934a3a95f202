//! Presets and options, and what they make of a position.

mod allowance;
mod builder;
#[cfg(feature = "serde")]
mod file;
mod foul;
mod judge;
mod opening;
mod presets;
mod shape;
mod win;

use alloc::string::String;
use alloc::vec::Vec;

pub(crate) use allowance::Allowance;
pub use builder::RulesBuilder;
pub use foul::Foul;
pub(crate) use opening::{MOST_OFFERS, Task, Turn};
pub use opening::{Opening, ParseOpeningError, Stage, Zone};
pub use win::WinRule;

use crate::board::{Board, BoardError, Color};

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
    /// By colour.
    win_rules: [WinRule; 2],
    /// By colour, then by kind.
    fouls: [[bool; Foul::ALL.len()]; 2],
    five_cancels_three: bool,
    foul_loses: bool,
    allow_pass: bool,
    moves_before_pass: u8,
    opening: Opening,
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
}

impl Rules {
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

    /// Which runs win for `color`.
    #[inline]
    pub fn win_rule(&self, color: Color) -> WinRule {
        self.win_rules[color as usize]
    }

    /// Whether `color` is forbidden moves of this kind.
    #[inline]
    pub fn forbids(&self, color: Color, foul: Foul) -> bool {
        self.fouls[color as usize][foul as usize]
    }

    /// The kinds of move that `color` is forbidden.
    pub fn fouls(&self, color: Color) -> impl Iterator<Item = Foul> {
        (Foul::ALL.into_iter()).filter(move |&foul| self.forbids(color, foul))
    }

    #[inline]
    pub(crate) fn has_fouls(&self, color: Color) -> bool {
        self.fouls[color as usize] != [false; Foul::ALL.len()]
    }

    /// Whether a move that would make a straight four fails to show its three real when it also
    /// wins on another line. It does in renju, and not in omok.
    #[inline]
    pub fn five_cancels_three(&self) -> bool {
        self.five_cancels_three
    }

    /// Whether a foul is played and loses the game, instead of being refused.
    #[inline]
    pub fn foul_loses(&self) -> bool {
        self.foul_loses
    }

    /// Whether a player may pass.
    #[inline]
    pub fn allow_pass(&self) -> bool {
        self.allow_pass
    }

    /// How many stones must be on the board before a player may pass.
    #[inline]
    pub fn moves_before_pass(&self) -> u8 {
        self.moves_before_pass
    }

    /// How the game starts. Every preset has [`Opening::Free`].
    #[inline]
    pub fn opening(&self) -> Opening {
        self.opening
    }

    /// A board of this size with no stones.
    pub fn empty_board(&self) -> Board {
        Board::empty(self.size)
    }
}
