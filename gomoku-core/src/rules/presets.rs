//! The named rule sets.

use super::{Foul, Opening, Rules, RulesError, WinRule};

const NO_FOULS: [bool; Foul::ALL.len()] = [false; Foul::ALL.len()];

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
        Self {
            size: 15,
            allow_undo: true,
            win_rules: [WinRule::FiveOrMore; 2],
            fouls: [NO_FOULS; 2],
            five_cancels_three: true,
            foul_loses: false,
            allow_pass: false,
            moves_before_pass: 0,
            opening: Opening::Free,
        }
    }

    /// As [freestyle](Self::freestyle), but exactly five wins. Six or more is legal, and play goes
    /// on.
    pub fn standard() -> Self {
        Self {
            win_rules: [WinRule::ExactlyFive; 2],
            ..Self::freestyle()
        }
    }

    /// Black wins with exactly five, and is refused every kind of [`Foul`]. White wins with five
    /// or more. A player may pass after the first three moves. The board is 15 x 15.
    pub fn renju() -> Self {
        Self {
            win_rules: [WinRule::ExactlyFive, WinRule::FiveOrMore],
            fouls: [[true; Foul::ALL.len()], NO_FOULS],
            allow_pass: true,
            moves_before_pass: 3,
            ..Self::freestyle()
        }
    }

    /// As [standard](Self::standard), but a five between two opposing stones does not win. This is
    /// the Gomocup's caro; for the one in which overlines win, use
    /// [`WinRule::UnblockedFiveOrMore`].
    pub fn caro() -> Self {
        Self {
            win_rules: [WinRule::UnblockedFive; 2],
            ..Self::freestyle()
        }
    }

    /// As [standard](Self::standard), but both colours are refused a double three.
    pub fn omok() -> Self {
        let mut fouls = NO_FOULS;
        fouls[Foul::DoubleThree as usize] = true;
        Self {
            fouls: [fouls; 2],
            five_cancels_three: false,
            ..Self::standard()
        }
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
        let kind = |rules: &Self| (rules.win_rules, rules.fouls);
        let preset = PRESETS
            .iter()
            .find(|(_, rules)| kind(&rules()) == kind(self));
        preset.map(|&(name, _)| name)
    }
}
