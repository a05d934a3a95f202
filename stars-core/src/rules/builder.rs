//! Checking options.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::time::Duration;

use super::options::{Options, Rules, RulesBuilder};
use super::presets::PRESETS;
use super::scoring::{EndBonus, Levels, Scoring};
use crate::board::{Board, Kind};

/// Why there are no such rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
        option: String,
        /// The number of its entries.
        len: usize,
    },
    /// Deals that can be cleared were asked of rules that cannot have them.
    #[error("clearable needs a min_group of 2, collapse and no refill")]
    NotClearable,
    /// The board never runs out and neither do the moves, so no level would end.
    #[error("with refill no level ends, so levels need a move_limit")]
    EndlessLevel,
}

fn preset_list() -> String {
    Rules::preset_names().collect::<Vec<_>>().join(", ")
}

impl Rules {
    /// The preset of this name.
    ///
    /// # Errors
    ///
    /// [`RulesError::UnknownPreset`] for a name that [`preset_names`](Self::preset_names) lacks.
    pub fn preset(name: &str) -> Result<Self, RulesError> {
        match PRESETS.iter().find(|(known, _)| *known == name) {
            Some((_, rules)) => Ok(rules()),
            None => Err(RulesError::UnknownPreset { name: name.into() }),
        }
    }
}

impl RulesBuilder {
    /// Checks the options.
    ///
    /// # Errors
    ///
    /// A [`RulesError`] for the first option that is out of its range.
    pub fn build(self) -> Result<Rules, RulesError> {
        let rules = self.build_stored()?;
        if rules.refill() && rules.move_limit().is_none() && *rules.levels() != Levels::Off {
            return Err(RulesError::EndlessLevel);
        }
        Ok(rules)
    }

    /// Checks only what play relies on. A save of format 1 may have levels that never end.
    pub(crate) fn build_stored(self) -> Result<Rules, RulesError> {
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
        let check = |option: &str, table: &[u64]| match table.len() {
            1..=Rules::MAX_TABLE_LEN => Ok(()),
            len => Err(RulesError::TableLength {
                option: option.into(),
                len,
            }),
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
