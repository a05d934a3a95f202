//! Changing options, and checking the result.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

use super::{EndBonus, Levels, Options, PowerUp, Rules, Scoring};
use crate::board::{Board, Kind};

/// Options that are not checked yet. [`Rules::to_builder`] makes one.
///
/// With the feature `serde` it is also read from a hand-written file, such as JSON or TOML, that
/// names a `preset` and any options by the names of these methods. An unknown name is an error.
/// A time is a whole number and a unit (`min`, `s`, `ms`, `us`, `ns`), or `secs` and `nanos` as in
/// a save. A `time_limit` of `"none"` or `null` takes the clock away, and likewise a
/// `move_limit`. A `stock` names the power-ups whose count changes: `stock = { paint = 5 }`.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let file = r#"
///     preset = "timed"
///     time_limit = "90s"
///     scoring.square = { factor = 1, offset = 2 }
/// "#;
/// let rules = toml::from_str::<stars_core::RulesBuilder>(file)?.build()?;
/// assert_eq!(rules.points(5), 9);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder(pub(super) Options);

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// No preset has this name.
    #[error("there is no preset `{name}`; choose from {}", preset_list())]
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
    /// A table is empty, or longer than [`Rules::MAX_TABLE_LEN`].
    #[error("the table of {option} must have 1 to {max} entries, not {len}", max = Rules::MAX_TABLE_LEN)]
    #[non_exhaustive]
    TableLength {
        /// The name of the option.
        option: &'static str,
        /// The number of its entries.
        len: usize,
    },
    /// Deals that can be cleared were asked of rules that cannot have them.
    #[error("clearable needs a min_group of 2, collapse and no refill")]
    NotClearable,
}

fn preset_list() -> String {
    Rules::preset_names().collect::<Vec<_>>().join(", ")
}

impl RulesBuilder {
    /// Sets [`Rules::width`].
    pub fn width(mut self, width: u8) -> Self {
        self.0.width = width;
        self
    }

    /// Sets [`Rules::height`].
    pub fn height(mut self, height: u8) -> Self {
        self.0.height = height;
        self
    }

    /// Sets [`Rules::kinds`].
    pub fn kinds(mut self, kinds: u8) -> Self {
        self.0.kinds = kinds;
        self
    }

    /// Sets [`Rules::min_group`].
    pub fn min_group(mut self, min_group: usize) -> Self {
        self.0.min_group = min_group;
        self
    }

    /// Sets [`Rules::scoring`].
    pub fn scoring(mut self, scoring: Scoring) -> Self {
        self.0.scoring = scoring;
        self
    }

    /// Sets [`Rules::time_limit`].
    pub fn time_limit(mut self, time_limit: impl Into<Option<Duration>>) -> Self {
        self.0.time_limit = time_limit.into();
        self
    }

    /// Sets [`Rules::bonus_min_group`].
    pub fn bonus_min_group(mut self, bonus_min_group: usize) -> Self {
        self.0.bonus_min_group = bonus_min_group;
        self
    }

    /// Sets [`Rules::bonus_per_tile`].
    pub fn bonus_per_tile(mut self, bonus_per_tile: Duration) -> Self {
        self.0.bonus_per_tile = bonus_per_tile;
        self
    }

    /// Sets [`Rules::allow_pause`].
    pub fn allow_pause(mut self, allow_pause: bool) -> Self {
        self.0.allow_pause = allow_pause;
        self
    }

    /// Sets [`Rules::refill`].
    pub fn refill(mut self, refill: bool) -> Self {
        self.0.refill = refill;
        self
    }

    /// Sets [`Rules::collapse`].
    pub fn collapse(mut self, collapse: bool) -> Self {
        self.0.collapse = collapse;
        self
    }

    /// Sets [`Rules::clearable`].
    pub fn clearable(mut self, clearable: bool) -> Self {
        self.0.clearable = clearable;
        self
    }

    /// Sets [`Rules::end_bonus`].
    pub fn end_bonus(mut self, end_bonus: EndBonus) -> Self {
        self.0.end_bonus = end_bonus;
        self
    }

    /// Sets [`Rules::levels`].
    pub fn levels(mut self, levels: Levels) -> Self {
        self.0.levels = levels;
        self
    }

    /// Sets [`Rules::move_limit`].
    pub fn move_limit(mut self, move_limit: impl Into<Option<u32>>) -> Self {
        self.0.move_limit = move_limit.into();
        self
    }

    /// Sets [`Rules::allow_undo`].
    pub fn allow_undo(mut self, allow_undo: bool) -> Self {
        self.0.allow_undo = allow_undo;
        self
    }

    /// Sets [`Rules::stock`] for one power-up.
    pub fn stock(mut self, power_up: PowerUp, count: u32) -> Self {
        self.0.stock[power_up as usize] = count;
        self
    }

    /// Checks the options.
    ///
    /// # Errors
    ///
    /// A [`RulesError`] for the first option that is out of its range.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Options {
            width,
            height,
            kinds,
            min_group,
            bonus_min_group,
            time_limit,
            ..
        } = self.0;
        let cells = usize::from(width) * usize::from(height);
        if !Board::allows_size(width.into(), height.into()) {
            Err(RulesError::Size { width, height })
        } else if !(2..=Kind::COUNT).contains(&kinds) {
            Err(RulesError::Kinds { kinds })
        } else if !(1..=cells).contains(&min_group) {
            Err(RulesError::MinGroup { min_group, cells })
        } else if !(1..=Board::MAX_CELLS).contains(&bonus_min_group) {
            Err(RulesError::BonusMinGroup { bonus_min_group })
        } else if time_limit == Some(Duration::ZERO) {
            Err(RulesError::ZeroTimeLimit)
        } else if self.0.move_limit == Some(0) {
            Err(RulesError::ZeroMoveLimit)
        } else if self.0.clearable && (min_group != 2 || !self.0.collapse || self.0.refill) {
            Err(RulesError::NotClearable)
        } else {
            self.check_tables()?;
            Ok(Rules(Arc::new(self.0)))
        }
    }

    fn check_tables(&self) -> Result<(), RulesError> {
        let check = |option, table: &[u64]| match table.len() {
            1..=Rules::MAX_TABLE_LEN => Ok(()),
            len => Err(RulesError::TableLength { option, len }),
        };
        if let Scoring::Table(table) = &self.0.scoring {
            check("scoring", table)?;
        }
        if let EndBonus::Table(table) = &self.0.end_bonus {
            check("end_bonus", table)?;
        }
        if let Levels::Table { targets, .. } = &self.0.levels {
            check("levels", targets)?;
        }
        Ok(())
    }
}
