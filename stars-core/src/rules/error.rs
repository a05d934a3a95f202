//! Why options are refused.

use alloc::string::String;
use alloc::vec::Vec;

use super::obstacles::Place;
use crate::board::{Board, Kind};

pub(super) const PRESET_NAMES: [&str; 5] = ["timed", "timed-easy", "popstar", "samegame", "blast"];
pub(super) const MAX_TABLE_LEN: usize = Board::MAX_CELLS + 1;

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has this name.
    #[error("there is no preset `{name:.40}`; choose from {}", PRESET_NAMES.join(", "))]
    #[non_exhaustive]
    UnknownPreset {
        /// The name asked for.
        name: String,
    },
    /// A side of the board is out of range.
    #[error(
        "width and height must be from 1 x 1 to {} x {}, not {width} x {height}",
        Board::MAX_WIDTH,
        Board::MAX_HEIGHT
    )]
    #[non_exhaustive]
    Size {
        /// The width asked for.
        width: u8,
        /// The height asked for.
        height: u8,
    },
    /// The number of kinds is out of range.
    #[error("kinds must be from 2 to {max}, not {kinds}", max = Kind::COUNT)]
    #[non_exhaustive]
    Kinds {
        /// The number asked for.
        kinds: u8,
    },
    /// The smallest group is 0, or larger than the board.
    #[error("min_group must be from 1 to the board's {cells} cells, not {min_group}")]
    #[non_exhaustive]
    MinGroup {
        /// The size asked for.
        min_group: usize,
        /// The number of cells on the board.
        cells: usize,
    },
    /// The smallest group that earns time is 0, or larger than any board.
    #[error("bonus_min_group must be from 1 to {max}, not {bonus_min_group}", max = Board::MAX_CELLS)]
    #[non_exhaustive]
    BonusMinGroup {
        /// The size asked for.
        bonus_min_group: usize,
    },
    /// The game would be over before it began.
    #[error("time_limit must be above zero")]
    ZeroTimeLimit,
    /// A level would be over before it began.
    #[error("move_limit must be above zero")]
    ZeroMoveLimit,
    /// A table is empty, or longer than [`Rules::MAX_TABLE_LEN`](super::Rules::MAX_TABLE_LEN).
    #[error("the table of {option} must have 1 to {max} entries, not {len}", max = MAX_TABLE_LEN)]
    #[non_exhaustive]
    TableLength {
        /// The name of the option.
        option: String,
        /// The number of its entries.
        len: usize,
    },
    /// Deals that can be cleared were asked of rules that cannot have them.
    #[error(
        "clearable needs a min_group of 2, collapse, and no refill, boosters, goals, weights or board"
    )]
    NotClearable,
    /// The board never runs out and neither do the moves, so no level would end.
    #[error("with refill no level ends, so levels need a move_limit")]
    EndlessLevel,
    /// The width or the height is not that of the layout.
    #[error("the board has {} x {} cells, but width and height say {} x {}", board.0, board.1, asked.0, asked.1)]
    #[non_exhaustive]
    BoardSize {
        /// The width and height of the layout.
        board: (u8, u8),
        /// The width and height of the rules.
        asked: (u8, u8),
    },
    /// A cell of the layout does not suit the rules.
    #[error("row {row}, column {column}: {fault}")]
    #[non_exhaustive]
    Piece {
        /// The row, from the top and from 1.
        row: usize,
        /// The column, from the left and from 1.
        column: usize,
        /// What is wrong there.
        fault: PieceFault,
    },
    /// A type of obstacle is declared wrongly.
    #[error("obstacle `{name:.40}`: {fault}")]
    #[non_exhaustive]
    Obstacle {
        /// Its name.
        name: String,
        /// What is wrong with it.
        fault: ObstacleFault,
    },
    /// A goal or a weight names no kind and no obstacle of the rules.
    #[error("`{name:.40}` in {option} is an unknown kind or obstacle; choose from {}", known.join(", "))]
    #[non_exhaustive]
    UnknownName {
        /// The name of the option.
        option: String,
        /// The name that it has.
        name: String,
        /// The names that it could have.
        known: Vec<String>,
    },
    /// Two goals or weights name the same thing, in different letter case.
    #[error("`{name}` is named twice in {option}")]
    #[non_exhaustive]
    NamedTwice {
        /// The name of the option.
        option: String,
        /// The second name.
        name: String,
    },
    /// A goal asks for nothing.
    #[error("the goal for `{name}` must be above zero")]
    #[non_exhaustive]
    ZeroGoal {
        /// What it counts.
        name: String,
    },
    /// A goal asks for more than the layout and the refills give, or than can be broken, brought to
    /// the bottom or removed within the limit of moves.
    #[error(
        "the goal of {count} for `{name}` cannot be met: at most {most} can be removed in this level"
    )]
    #[non_exhaustive]
    GoalOutOfReach {
        /// What it counts.
        name: String,
        /// How many it asks for.
        count: u32,
        /// No game removes more.
        most: u32,
    },
    /// Goals end the game, so no second level would begin.
    #[error("goals end the game when they are met, so levels must be off")]
    GoalsAndLevels,
    /// A kind has a stock, or an obstacle has none or does not fall.
    #[error(
        "weight `{name}`: a kind takes a number, an obstacle that falls takes {{ weight, stock }}, and no other can enter"
    )]
    #[non_exhaustive]
    Weight {
        /// What it is the weight of.
        name: String,
    },
    /// No tile could be dealt.
    #[error("some kind must have a weight above zero")]
    NoWeight,
    /// The sizes for the boosters are 0 or do not rise, or the radius is out of range.
    #[error(
        "the sizes for rocket, bomb and color_bomb must rise from 1, and bomb_radius must be from 1 to 15"
    )]
    Boosters,
    /// There are more than two scores for stars, or the second is below the first.
    #[error("star_scores are at most two, the lower first")]
    StarScores,
}

/// Why a game cannot have what is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum PieceFault {
    /// A kind is beyond those of the rules.
    #[error("kind {kind} needs kinds to be {} or more", kind.index() + 1)]
    #[non_exhaustive]
    UnknownKind {
        /// The kind.
        kind: Kind,
    },
    /// No type of obstacle has this sign.
    #[error("`{sign}` is an unknown obstacle; tiles are capital letters")]
    #[non_exhaustive]
    UnknownObstacle {
        /// The sign.
        sign: char,
    },
    /// A cover stands as a piece, a piece lies as a cover, or a cover has the other brackets.
    #[error("`{sign}` is written as `{sign}{}`", match place { Place::Loose => "(A)", Place::Tight => "[A]", _ => "" })]
    #[non_exhaustive]
    WrongPlace {
        /// The obstacle's sign.
        sign: char,
        /// Where it belongs.
        place: Place,
    },
    /// An obstacle that minds a kind of its own has none.
    #[error("`{sign}` needs a kind, as in `{sign}A`")]
    #[non_exhaustive]
    KindMissing {
        /// Its sign.
        sign: char,
    },
    /// Any other obstacle has a kind.
    #[error("`{sign}` takes no kind")]
    #[non_exhaustive]
    KindNotTaken {
        /// Its sign.
        sign: char,
    },
    /// A tight cover lies over an empty cell or a fixed obstacle.
    #[error("a tight cover needs a piece that could otherwise fall")]
    NothingToHold,
}

/// What is wrong with a type of obstacle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum ObstacleFault {
    /// Its name is too short, too long or taken, or holds a control character.
    #[error("it needs a name of its own, of 2 to 40 printable characters")]
    Name,
    /// Its sign is no small letter, or is taken.
    #[error("it needs a sign of its own, from a to z")]
    Sign,
    /// Its hit points are out of range.
    #[error("hp must be from 1 to 99")]
    Hp,
    /// It is collected at the bottom, but does not fall.
    #[error("only an obstacle that falls can exit")]
    Exit,
    /// It minds a kind beyond those of the rules.
    #[error("pop names a kind that these rules do not have")]
    Kind,
}
