//! The named rule sets. Their values are fixed for good.

use alloc::sync::Arc;
use alloc::vec;
use core::time::Duration;

use super::options::{Options, Rules};
use super::power_up::Stock;
use super::scoring::{EndBonus, Levels, Scoring};

type Preset = (&'static str, fn() -> Rules);

pub(super) const PRESETS: [Preset; 4] = [
    ("timed", Rules::timed),
    ("timed-easy", Rules::timed_easy),
    ("popstar", Rules::popstar),
    ("samegame", Rules::samegame),
];

impl Rules {
    /// Sixty seconds on 10 x 11 cells with 7 kinds. A group of `n` pops from 3 tiles on and scores
    /// `5n²`; from 4 tiles on it also adds `n` x 200 ms.
    pub fn timed() -> Self {
        Self(Arc::default())
    }

    /// [`timed`](Self::timed) with 4 kinds, so that groups are larger, and 50 ms a tile.
    pub fn timed_easy() -> Self {
        Self(Arc::new(Options {
            kinds: 4,
            bonus_per_tile: Duration::from_millis(50),
            ..Options::default()
        }))
    }

    /// PopStar: 10 x 10 cells with 5 kinds, no clock and no refill, and empty columns close. A
    /// group of `n` pops from 2 tiles on and scores `5n²`, and a level that leaves `m` tiles earns
    /// `2000 - 20m²`. Level `L` asks for a total of `2000L - 1000`. The player has undo, and three
    /// of each power-up.
    pub fn popstar() -> Self {
        Self(Arc::new(Options {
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
        }))
    }

    /// SameGame as in the research literature: 15 x 15 cells with 5 kinds, no clock and no refill,
    /// and empty columns close. A group of `n` pops from 2 tiles on and scores `(n - 2)²`. An empty
    /// board earns 1000, and tiles that are left cost nothing. The player has undo.
    pub fn samegame() -> Self {
        Self(Arc::new(Options {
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
        }))
    }

    /// The names that [`preset`](Self::preset) accepts.
    pub fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.into_iter().map(|(name, _)| name)
    }
}
