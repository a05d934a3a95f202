//! The named rule sets. Their values are fixed for good.

use super::{
    Gravity, Handling, Leveling, LockRule, Options, Randomizer, Ratio, RotationSystem, Rules,
    RulesError, Scoring,
};

type Preset = (&'static str, fn() -> Rules);

const PRESETS: &[Preset] = &[("basic", Rules::basic)];

impl Rules {
    /// A small game with no hold, preview, kicks or lock delay.
    ///
    /// | Option | Value |
    /// |---|---|
    /// | Field | 10 x 20, no hidden rows |
    /// | Pieces | Independent draws: S and Z 3/16 each, the others 2/16 |
    /// | Rotation | [`RotationSystem::Basic`] |
    /// | Time | Ticks of 10 ms, no delays; pausing is allowed |
    /// | Gravity | A row every `max(1, 100 - level)` ticks |
    /// | Lock | [`LockRule::OnBlockedDrop`] |
    /// | Score | 100, 200, 400 or 800 for 1 to 4 lines, up to 999,999 |
    /// | Level | From 0, one for every two lines |
    /// | Suggested handling | Repeat after 250 ms, every 30 ms |
    pub fn basic() -> Self {
        Self::from_valid(Options {
            width: 10,
            height: 20,
            hidden_rows: 0,
            rotation_system: RotationSystem::Basic,
            randomizer: Randomizer::Weighted([2, 2, 2, 2, 2, 3, 3]),
            gravity: Gravity::Linear {
                ticks: 100,
                step: 1,
            },
            lock_rule: LockRule::OnBlockedDrop,
            scoring: Scoring::new([100, 200, 400, 800]).with_cap(999_999),
            leveling: Leveling::Lines(2),
            start_level: 0,
            tick_length: Ratio::new(1, 100),
            line_clear_delay: 0,
            entry_delay: 0,
            allow_pause: true,
            suggested_handling: Handling::new(25, 3),
        })
    }

    /// The preset called `name`.
    ///
    /// # Errors
    ///
    /// [`RulesError::UnknownPreset`] unless it is one of [`Rules::preset_names`].
    pub fn preset(name: &str) -> Result<Self, RulesError> {
        match PRESETS.iter().find(|(known, _)| *known == name) {
            Some((_, make)) => Ok(make()),
            None => Err(RulesError::UnknownPreset { name: name.into() }),
        }
    }

    /// The names that [`Rules::preset`] knows.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|&(name, _)| name)
    }
}
