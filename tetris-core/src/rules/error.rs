//! Why rules could not be made.

use alloc::string::String;
use alloc::vec::Vec;

use super::Rules;
use crate::board::Piece;

/// Why rules could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has this name.
    #[error(
        "there is no preset named `{name:.40}`; the presets are: {}",
        Vec::from_iter(Rules::preset_names()).join(", ")
    )]
    #[non_exhaustive]
    UnknownPreset {
        /// The name asked for.
        name: String,
    },
    /// The size of the field is outside the limits.
    #[error(
        "`width` must be 4 to 16 and `height` 4 to 40, with at most 64 rows in all, not \
         {width} x {height} with {hidden_rows} `hidden_rows`"
    )]
    #[non_exhaustive]
    Size {
        /// The width asked for.
        width: u8,
        /// The visible rows asked for.
        height: u8,
        /// The hidden rows asked for.
        hidden_rows: u8,
    },
    /// The randomizer has nothing to deal.
    #[error("`randomizer` must give some piece a weight above 0, or roll at least once")]
    NoPieces,
    /// The gravity table is empty or too long, or divides by 0.
    #[error("a `gravity` table must have 1 to 1024 entries, none with a denominator of 0")]
    Gravity,
    /// A level would take no lines or no points.
    #[error("`leveling` must ask for at least one line or point")]
    Leveling,
    /// A part of the tick length is 0.
    #[error("`tick_length` must have a numerator and a denominator above 0")]
    TickLength,
    /// The preview is too long.
    #[error("`preview` must be 0 to 16, not {preview}")]
    #[non_exhaustive]
    Preview {
        /// The length asked for.
        preview: u8,
    },
    /// A lock delay has no ticks.
    #[error("the delay of `lock_rule` must be at least one tick")]
    LockRule,
    /// The back-to-back factor divides by 0.
    #[error("`back_to_back` in `scoring` must have a denominator above 0")]
    Scoring,
    /// The goal asks for nothing.
    #[error("`goal` must ask for at least one line, tick, piece, row or level")]
    Goal,
    /// The combo table or the attackers' bonus is too long.
    #[error("`combo` in `attack`, and `attackers_bonus`, must have at most 64 entries")]
    Attack,
    /// The cap or a chance of the garbage rule is outside the limits.
    #[error("`garbage` must have a cap of 1 to 20, and chances from 0 to 1")]
    Garbage,
    /// There are entry delays for more rows than a field can have.
    #[error("`entry_delay_by_row` must have at most 64 entries")]
    EntryDelayByRow,
    /// Rising gravity or margin time divides by 0.
    #[error("`per_tick` in `gravity_rise` and `margin` must have a denominator above 0")]
    Ramp,
    /// The goal can never be reached.
    #[error("`goal` asks for a level that `leveling` never reaches")]
    UnreachableLevel,
    /// The cheese does not leave room for a piece, or its least is above its most.
    #[error(
        "`cheese_rows` must be at most 20 and leave 4 visible rows free, and `cheese_min_rows` \
         must not be above it"
    )]
    Cheese,
    /// A list of scores, levels or points is too long or does not rise.
    #[error("`{option}` must rise from entry to entry, and have at most 64")]
    #[non_exhaustive]
    Steps {
        /// The name of the option.
        option: String,
    },
    /// A picture shows no piece.
    #[error(
        "{picture:?} is not a piece: draw 1 to 5 cells that are joined by their sides, as rows of \
         `#` and `.` within 5 x 5"
    )]
    #[non_exhaustive]
    Shape {
        /// The beginning of the picture.
        picture: String,
    },
    /// Two of the pieces have the same shape, or turn into each other.
    #[error("`pieces` has the shape {piece} twice")]
    #[non_exhaustive]
    RepeatedPiece {
        /// The shape.
        piece: Piece,
    },
    /// A piece is longer than the field is wide or high.
    #[error("the piece {piece} is longer than the field's `width` or `height`")]
    #[non_exhaustive]
    PieceTooLarge {
        /// The piece.
        piece: Piece,
    },
    /// A kick table is outside the limits.
    #[error(
        "a turn of the piece {piece} must have at most 16 `kicks`, of at most 8 cells each way"
    )]
    #[non_exhaustive]
    Kicks {
        /// The piece.
        piece: Piece,
    },
}
