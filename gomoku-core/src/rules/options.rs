//! Every option, declared once.

use game_support::Checksum;

use super::foul::Foul;
use super::foul_set::FoulSet;
use super::opening::Opening;
use super::time_control::TimeControl;
use super::win_rule::WinRule;
use crate::board::{Board, Color};

/// What is allowed and what wins. Every value is valid: start from a preset, and change it through
/// [`Rules::to_builder`]. With serde it is a [rules file](RulesBuilder).
///
/// ```
/// use gomoku_core::Rules;
///
/// let rules = Rules::freestyle().to_builder().size(19).allow_undo(false).build()?;
/// assert_eq!(rules.size(), 19);
/// # Ok::<(), gomoku_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules(pub(crate) Options);

/// Rules that are being changed, from [`Rules::to_builder`]. Nothing is checked until
/// [`build`](Self::build).
///
/// With the `serde` feature it is read and written as a rules file, which names a preset and any
/// options by the names of these methods. `"off"` turns one off, and a misspelt name is an error.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use gomoku_core::RulesBuilder;
///
/// let builder: RulesBuilder = toml::from_str("preset = 'freestyle'\nsize = 19")?;
/// assert_eq!(builder.build()?.size(), 19);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder(pub(crate) Options);

game_support::fields! {
    #[derive(Hash)]
    pub(crate) struct Options for Rules, RulesBuilder {
        format_1(11) {
            /// The number of points along a side of the board, from 5 to 26.
            size: u8 = 15,
            /// Whether moves may be taken back: freely at one table, and between seats
            /// [by consent](crate::Action::AskUndo).
            allow_undo: bool = true,
            /// Which runs win for black.
            black_win: WinRule = WinRule::FiveOrMore,
            /// Which runs win for white.
            white_win: WinRule = WinRule::FiveOrMore,
            black_fouls: FoulSet = FoulSet::NONE => custom,
            white_fouls: FoulSet = FoulSet::NONE => custom,
            /// Whether a move that would make a straight four fails to show its three real when it
            /// also wins on another line. It does in renju, and not in omok.
            five_cancels_three: bool = true,
            /// Whether a foul is played and loses the game, instead of being refused.
            foul_loses: bool = false,
            /// Whether a player may pass.
            allow_pass: bool = false,
            /// How many stones must be on the board before a player may pass.
            moves_before_pass: u8 = 0,
            /// How the game starts. Every preset has [`Opening::Free`].
            opening: Opening = Opening::Free,
        }
        later {
            /// How many stones fill the board, so that a game without a five is drawn. Gomocup stops
            /// at 200 on 15 x 15.
            stone_limit: Option<u16> = None,
            /// Format 1 let an [undecided](Foul::Undecided) move stand. Loading sets this for a game
            /// that has one, and for no other.
            allow_undecided: bool = false => custom,
            /// The time that each seat has. It runs by [`Game::advance`](crate::Game::advance).
            clock: Option<TimeControl> = None,
        }
    }
}

impl Rules {
    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(self.0.clone())
    }

    /// Which runs win for `color`.
    #[inline]
    pub fn win_rule(&self, color: Color) -> WinRule {
        match color {
            Color::Black => self.0.black_win,
            Color::White => self.0.white_win,
        }
    }

    /// Whether `color` is forbidden moves of this kind.
    #[inline]
    pub fn forbids(&self, color: Color, foul: Foul) -> bool {
        self.foul_set(color).contains(foul)
    }

    /// The kinds of move that `color` is forbidden.
    pub fn fouls(&self, color: Color) -> impl Iterator<Item = Foul> {
        self.foul_set(color).iter()
    }

    #[inline]
    pub(crate) fn has_fouls(&self, color: Color) -> bool {
        self.foul_set(color) != FoulSet::NONE
    }

    #[inline]
    fn foul_set(&self, color: Color) -> FoulSet {
        match color {
            Color::Black => self.0.black_fouls,
            Color::White => self.0.white_fouls,
        }
    }

    /// Adds the later options to a checksum, but for the one that a game of format 1 may have.
    pub(crate) fn add_later(&self, sum: &mut Checksum) {
        let mut options = self.0.clone();
        options.allow_undecided = false;
        options.add_later(sum);
    }

    /// A board of this size with no stones.
    pub fn empty_board(&self) -> Board {
        Board::empty(self.size())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_color_with_a_foul_needs_judging() {
        let judged = |rules: Rules| Color::ALL.map(|color| rules.has_fouls(color));
        assert_eq!(judged(Rules::standard()), [false, false]);
        assert_eq!(judged(Rules::renju()), [true, false]);
        assert_eq!(judged(Rules::omok()), [true, true]);
    }
}
