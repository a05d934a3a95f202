//! Why rules could not be made.

use alloc::string::String;

/// Why rules could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has this name.
    #[error("there is no preset named `{name}`; the presets are: {presets}")]
    #[non_exhaustive]
    UnknownPreset {
        /// The name asked for.
        name: String,
        /// The names that there are.
        presets: String,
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
    #[error("`randomizer` must give some piece a weight above 0")]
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
    #[error("`goal` must ask for at least one line, tick or piece")]
    Goal,
    /// The combo table is too long.
    #[error("`combo` in `attack` must have at most 64 entries")]
    Attack,
    /// The cap or a chance of the garbage rule is outside the limits.
    #[error("`garbage` must have a cap of 1 to 20, and chances from 0 to 1")]
    Garbage,
    /// There are entry delays for more rows than a field can have.
    #[error("`entry_delay_by_row` must have at most 64 entries")]
    EntryDelayByRow,
}
