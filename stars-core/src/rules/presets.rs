//! The named rule sets. Their values are fixed for good.

use core::time::Duration;

use super::{Rules, RulesError, Scoring};

type Preset = (&'static str, fn() -> Rules);

const PRESETS: [Preset; 2] = [("timed", Rules::timed), ("timed-easy", Rules::timed_easy)];

impl Rules {
    /// Sixty seconds on 10 x 11 cells with 7 kinds. A group of `n` pops from 3 tiles on and scores
    /// `5n²`; from 4 tiles on it also adds `n` x 200 ms.
    pub fn timed() -> Self {
        Self {
            width: 10,
            height: 11,
            kinds: 7,
            min_group: 3,
            scoring: Scoring::Square {
                factor: 5,
                offset: 0,
            },
            time_limit: Some(Duration::from_secs(60)),
            bonus_min_group: 4,
            bonus_per_tile: Duration::from_millis(200),
            allow_pause: true,
        }
    }

    /// [`timed`](Self::timed) with 4 kinds, so that groups are larger, and 50 ms a tile.
    pub fn timed_easy() -> Self {
        Self {
            kinds: 4,
            bonus_per_tile: Duration::from_millis(50),
            ..Self::timed()
        }
    }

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

    /// The names that [`preset`](Self::preset) accepts.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.into_iter().map(|(name, _)| name)
    }
}
