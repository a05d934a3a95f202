//! The named rule sets.

use super::error::RulesError;
use super::foul::Foul;
use super::foul_set::FoulSet;
use super::options::{Options, Rules};
use super::win_rule::WinRule;

type Preset = (&'static str, fn() -> Rules);

const PRESETS: &[Preset] = &[
    ("freestyle", Rules::freestyle),
    ("standard", Rules::standard),
    ("renju", Rules::renju),
    ("caro", Rules::caro),
    ("omok", Rules::omok),
];

impl Rules {
    /// Five or more in a row wins, on 15 x 15. Every empty point may be played, and undo is on.
    pub fn freestyle() -> Self {
        Self(Options::default())
    }

    /// As [freestyle](Self::freestyle), but exactly five wins. Six or more is legal, and play goes
    /// on.
    pub fn standard() -> Self {
        Self::won_by(WinRule::ExactlyFive)
    }

    /// Black wins with exactly five, and is refused every kind of [`Foul`]. White wins with five
    /// or more. A player may pass after the first three moves. The board is 15 x 15.
    pub fn renju() -> Self {
        Self(Options {
            black_win: WinRule::ExactlyFive,
            black_fouls: FoulSet::from_iter(Foul::ALL),
            allow_pass: true,
            moves_before_pass: 3,
            ..Options::default()
        })
    }

    /// As [standard](Self::standard), but a five between two opposing stones does not win. This is
    /// the Gomocup's caro; for the one in which overlines win, use
    /// [`WinRule::UnblockedFiveOrMore`].
    pub fn caro() -> Self {
        Self::won_by(WinRule::UnblockedFive)
    }

    /// As [standard](Self::standard), but both colours are refused a double three.
    pub fn omok() -> Self {
        let fouls = FoulSet::from_iter([Foul::DoubleThree]);
        Self(Options {
            black_fouls: fouls,
            white_fouls: fouls,
            five_cancels_three: false,
            ..Self::standard().0
        })
    }

    fn won_by(rule: WinRule) -> Self {
        Self(Options {
            black_win: rule,
            white_win: rule,
            ..Options::default()
        })
    }

    /// The preset called `name`.
    ///
    /// # Errors
    ///
    /// If `name` is not one of [`Rules::preset_names`].
    pub fn preset(name: &str) -> Result<Self, RulesError> {
        let preset = PRESETS.iter().find(|(known, _)| *known == name);
        preset
            .map(|(_, rules)| rules())
            .ok_or_else(|| RulesError::UnknownPreset { name: name.into() })
    }

    /// The names that [`Rules::preset`] knows.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|&(name, _)| name)
    }

    /// The name of the preset with the same wins and the same forbidden moves, whatever the size,
    /// the opening and the other options.
    ///
    /// ```
    /// use gomoku_core::Rules;
    ///
    /// let large = Rules::caro().to_builder().size(19).build()?;
    /// assert_eq!(large.preset_name(), Some("caro"));
    /// # Ok::<(), gomoku_core::RulesError>(())
    /// ```
    pub fn preset_name(&self) -> Option<&'static str> {
        let kind = |Self(own): &Self| {
            (
                own.black_win,
                own.white_win,
                own.black_fouls,
                own.white_fouls,
            )
        };
        let preset = PRESETS
            .iter()
            .find(|(_, rules)| kind(&rules()) == kind(self));
        preset.map(|&(name, _)| name)
    }
}
