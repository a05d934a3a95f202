//! Why rules could not be made.

use alloc::string::String;
use alloc::vec::Vec;

use super::Rules;

/// Why rules could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has this name.
    #[error(
        "there is no preset named `{name}`; the presets are: {}",
        preset_list()
    )]
    #[non_exhaustive]
    UnknownPreset {
        /// The name asked for.
        name: String,
    },
    /// The width is outside the limits.
    #[error("`width` must be 4 to 16, not {width}")]
    #[non_exhaustive]
    Width {
        /// The width asked for.
        width: u8,
    },
    /// The visible height is outside the limits.
    #[error("`height` must be 4 to 40, not {height}")]
    #[non_exhaustive]
    Height {
        /// The height asked for.
        height: u8,
    },
    /// The visible and hidden rows together are too many.
    #[error("{hidden_rows} `hidden_rows` make the field more than 64 rows high")]
    #[non_exhaustive]
    HiddenRows {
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
}

fn preset_list() -> String {
    Rules::preset_names().collect::<Vec<_>>().join(", ")
}
