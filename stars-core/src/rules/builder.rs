//! Checking options.

use core::time::Duration;

use super::error::RulesError;
use super::options::{Options, Rules, RulesBuilder};
use super::parts::Parts;
use super::reach::check_goals;
use super::scoring::{EndBonus, Levels, Scoring};
use crate::board::{Board, Kind};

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
        check_goals(&rules.0, &rules.0.parts)?;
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
        } else {
            self.check_tables()?;
            self.check_blast_options()?;
            let parts = Parts::of(&self.0)?;
            let is_samegame = min_group == 2 && self.0.collapse && !self.0.refill && parts.is_plain;
            if self.0.clearable && !is_samegame {
                return Err(RulesError::NotClearable);
            }
            Ok(Rules::of(self.0, parts))
        }
    }

    fn check_blast_options(&self) -> Result<(), RulesError> {
        let options = &self.0;
        let asked = (options.width, options.height);
        let board = (options.board.as_ref()).map_or(asked, |board| (board.width(), board.height()));
        let sizes = [0].into_iter().chain(options.boosters.sizes());
        if board != asked {
            Err(RulesError::BoardSize { board, asked })
        } else if !sizes.is_sorted_by(|weaker, stronger| weaker < stronger)
            || !(1..=15).contains(&options.boosters.bomb_radius)
        {
            Err(RulesError::Boosters)
        } else if options.star_scores.len() > 2 || !options.star_scores.is_sorted() {
            Err(RulesError::StarScores)
        } else if !options.goals.0.is_empty() && options.levels != Levels::Off {
            Err(RulesError::GoalsAndLevels)
        } else {
            Ok(())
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
