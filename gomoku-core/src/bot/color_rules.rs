//! The rules for one colour, in the form that the tables are built from.

use crate::board::Color;
use crate::rules::{Foul, Rules};

#[derive(Clone, Copy, Debug)]
pub(super) struct ColorRules {
    pub(super) overline_wins: bool,
    pub(super) blocked_five_wins: bool,
    pub(super) bans_overline: bool,
    pub(super) bans_double_four: bool,
    pub(super) bans_double_three: bool,
}

impl ColorRules {
    pub(super) fn of(rules: &Rules, color: Color) -> Self {
        Self {
            overline_wins: rules.win_rule(color).overline_wins(),
            blocked_five_wins: !rules.win_rule(color).can_be_blocked(),
            bans_overline: rules.forbids(color, Foul::Overline),
            bans_double_four: rules.forbids(color, Foul::DoubleFour),
            bans_double_three: rules.forbids(color, Foul::DoubleThree),
        }
    }

    pub(super) fn has_fouls(self) -> bool {
        self.bans_overline || self.bans_double_four || self.bans_double_three
    }
}
