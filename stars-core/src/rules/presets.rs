//! The named rule sets. Their values are fixed for good.

use alloc::vec;
use core::time::Duration;

use super::boosters::Boosters;
use super::error::{PRESET_NAMES, RulesError};
use super::options::{Options, Rules, RulesBuilder};
use super::parts::Parts;
use super::power_up::Stock;
use super::scoring::{EndBonus, Levels, Scoring};

/// In the order of their names.
const PRESETS: [fn() -> Rules; PRESET_NAMES.len()] = [
    Rules::timed,
    Rules::timed_easy,
    Rules::popstar,
    Rules::samegame,
    Rules::blast,
];

impl Rules {
    /// Sixty seconds on 10 x 11 cells with 7 kinds. A group of `n` pops from 3 tiles on and scores
    /// `5n²`; from 4 tiles on it also adds `n` x 200 ms.
    pub fn timed() -> Self {
        Self::unchecked(Options::default())
    }

    /// [`timed`](Self::timed) with 4 kinds, so that groups are larger, and 50 ms a tile.
    pub fn timed_easy() -> Self {
        Self::unchecked(Options {
            kinds: 4,
            bonus_per_tile: Duration::from_millis(50),
            ..Options::default()
        })
    }

    /// PopStar: 10 x 10 cells with 5 kinds, no clock and no refill, and empty columns close. A
    /// group of `n` pops from 2 tiles on and scores `5n²`, and a level that leaves `m` tiles earns
    /// `2000 - 20m²`. Level `L` asks for a total of `2000L - 1000`. The player has undo, and three
    /// of each power-up.
    pub fn popstar() -> Self {
        Self::unchecked(Options {
            width: 10,
            height: 10,
            scoring: Scoring::Square {
                factor: 5,
                offset: 0,
            },
            end_bonus: EndBonus::Square {
                base: 2000,
                factor: 20,
            },
            levels: Levels::Linear {
                first: 1000,
                step: 2000,
            },
            stock: Stock::from_fn(|_| 3),
            ..Self::samegame().to_builder().0
        })
    }

    /// SameGame as in the research literature: 15 x 15 cells with 5 kinds, no clock and no refill,
    /// and empty columns close. A group of `n` pops from 2 tiles on and scores `(n - 2)²`. An empty
    /// board earns 1000, and tiles that are left cost nothing. The player has undo.
    pub fn samegame() -> Self {
        Self::unchecked(Options {
            width: 15,
            height: 15,
            kinds: 5,
            min_group: 2,
            scoring: Scoring::Square {
                factor: 1,
                offset: 2,
            },
            time_limit: None,
            bonus_per_tile: Duration::ZERO,
            refill: false,
            collapse: true,
            end_bonus: EndBonus::Table(vec![1000]),
            allow_undo: true,
            ..Options::default()
        })
    }

    /// A tap-to-blast level: 9 x 9 cells with 4 kinds and refills, and 25 moves to remove 50 tiles
    /// each of `A` and `B`. A group of `n` pops from 2 tiles on, scores `5n²` and may leave one of
    /// the [standard boosters](Boosters::standard). A board without a tap is shuffled. A win has a
    /// second star from 7,500 points and a third from 10,000. The player has undo.
    pub fn blast() -> Self {
        let rules = RulesBuilder(Options {
            width: 9,
            height: 9,
            kinds: 4,
            min_group: 2,
            time_limit: None,
            bonus_per_tile: Duration::ZERO,
            move_limit: Some(25),
            allow_undo: true,
            boosters: Boosters::standard(),
            reshuffle: true,
            star_scores: vec![7500, 10_000],
            ..Options::default()
        });
        Self::unchecked(rules.goals([("A", 50), ("B", 50)]).0)
    }

    /// The preset of this name.
    ///
    /// # Errors
    ///
    /// [`RulesError::UnknownPreset`] for a name that [`preset_names`](Self::preset_names) lacks.
    pub fn preset(name: &str) -> Result<Self, RulesError> {
        match Self::preset_names().position(|known| known == name) {
            Some(number) => Ok(PRESETS[number]()),
            None => Err(RulesError::UnknownPreset { name: name.into() }),
        }
    }

    /// The names that [`preset`](Self::preset) accepts.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESET_NAMES.into_iter()
    }

    fn unchecked(options: Options) -> Self {
        let parts = Parts::of(&options).expect("a preset names only what it has");
        Self::of(options, parts)
    }
}
