//! Checking options.

use super::error::RulesError;
use super::foul::Foul;
use super::options::{Options, Rules, RulesBuilder};
use crate::board::{Board, Color};

impl RulesBuilder {
    /// The kinds of move that black is forbidden, in place of the preset's.
    pub fn black_fouls(mut self, fouls: impl IntoIterator<Item = Foul>) -> Self {
        self.0.black_fouls = fouls.into_iter().collect();
        self
    }

    /// The kinds of move that white is forbidden, in place of the preset's.
    pub fn white_fouls(mut self, fouls: impl IntoIterator<Item = Foul>) -> Self {
        self.0.white_fouls = fouls.into_iter().collect();
        self
    }

    /// Checks the options and gives the rules.
    ///
    /// # Errors
    ///
    /// If the size is out of range or too small for the opening, an overline would both win and be
    /// forbidden, or the clock or the limit of stones leaves no room for a move.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Options { size, opening, .. } = self.0;
        let rules = Rules(self.0);
        Board::check_size(size.into()).map_err(|_| RulesError::Size { size })?;
        if size < opening.min_size() {
            return Err(RulesError::BoardTooSmall { opening });
        }
        if rules.clock().is_some_and(|clock| !clock.is_playable()) {
            return Err(RulesError::ZeroTime);
        } else if rules.stone_limit() == Some(0) {
            return Err(RulesError::ZeroStoneLimit);
        }
        for color in Color::ALL {
            let forbidden = rules.forbids(color, Foul::Overline);
            if forbidden && rules.win_rule(color).overline_wins() {
                return Err(RulesError::ForbiddenWin { color });
            }
        }
        Ok(rules)
    }
}
