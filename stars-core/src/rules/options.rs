//! Every option, declared once.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Deref;
use core::time::Duration;

use super::boosters::{BlastPoints, Boosters};
use super::by_name::ByName;
use super::error::MAX_TABLE_LEN;
use super::goals::Weight;
use super::obstacles::ObstacleType;
use super::parts::Parts;
use super::power_up::{PowerUp, Stock};
use super::scoring::{EndBonus, Levels, Scoring};
use crate::board::{Board, Layout};

game_support::fields! {
    #[derive(Hash)]
    pub(crate) struct Options for Rules, RulesBuilder {
        format_1(17) {
            /// The number of columns, from 1 to 32.
            width: u8 = 10,
            /// The number of rows, from 1 to 32.
            height: u8 = 11,
            /// How many kinds of tile are dealt, from 2 to 9.
            kinds: u8 = 7,
            /// The size of the smallest group that pops, from 1 to the number of cells.
            min_group: usize = 3,
            /// The formula or table for the points of a group.
            scoring: Scoring = Scoring::Square { factor: 5, offset: 0 } => borrowed,
            /// The time on the clock at the start, above zero; `None` for a game without a clock.
            time_limit: Option<Duration> = Some(Duration::from_secs(60)),
            /// The size of the smallest group that earns time, from 1 to 1,024.
            bonus_min_group: usize = 4,
            /// The time that each tile of such a group adds to the clock.
            bonus_per_tile: Duration = Duration::from_millis(200),
            /// Whether the player may pause.
            allow_pause: bool = true,
            /// Whether new tiles keep the board full. If so, a board without a move is dealt again;
            /// if not, it ends the level.
            refill: bool = true,
            /// Whether the columns to the right of an empty one slide left, before any refill.
            collapse: bool = false,
            /// Whether every board that is dealt can be cleared, given moves enough. It takes a smallest
            /// group of 2, collapse and no refill.
            clearable: bool = false,
            /// The points for a level that ends, because no group or no move of the limit is left. A
            /// game that the clock or the host ends earns none.
            end_bonus: EndBonus = EndBonus::Off => borrowed,
            /// The targets. A level that ends with the score at its target or above leads to the next;
            /// score, clock and stock carry over. With refills it takes a limit of moves to end a level.
            levels: Levels = Levels::Off => borrowed,
            /// The pops that each level allows, above zero; `None` for no limit.
            move_limit: Option<u32> = None,
            /// Whether the player may [take moves back](crate::Action::Undo).
            allow_undo: bool = false,
            stock: Stock = Stock::default() => custom,
        }
        later {
            /// Which groups leave boosters.
            boosters: Boosters = Boosters::off(),
            /// The points for blasted tiles, for obstacles, and for the moves that a win leaves.
            blast_points: BlastPoints = BlastPoints::default(),
            /// Whether rules with refills shuffle a board that has no move, where they would deal a
            /// new one. A level's own [`board`](Self::board), and any with more than tiles, is
            /// shuffled in any case.
            reshuffle: bool = false,
            /// The totals from which a win has a second and a third star.
            star_scores: Vec<u64> = Vec::new(),
            board: Option<Layout> = None => custom,
            goals: ByName<u32> = ByName::default() => custom,
            obstacles: ByName<ObstacleType> = ByName::default() => custom,
            weights: ByName<Weight> = ByName::default() => custom,
        }
    }
}

/// Options with what follows from them.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Checked {
    options: Options,
    pub(crate) parts: Parts,
}

impl Deref for Checked {
    type Target = Options;

    #[inline]
    fn deref(&self) -> &Options {
        &self.options
    }
}

impl fmt::Debug for Checked {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.options.fmt(formatter)
    }
}

/// A rule set that is known to be playable: a preset, or one changed through its builder.
///
/// ```
/// use stars_core::Rules;
///
/// let rules = Rules::timed().to_builder().kinds(5).min_group(2).build()?;
/// assert_eq!(rules.points(4), 80);
/// assert!(rules.to_builder().width(33).build().is_err());
/// # Ok::<(), stars_core::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules(pub(crate) Arc<Checked>);

/// Options that are not checked yet. [`Rules::to_builder`] makes one.
///
/// With the feature `serde` it is also a rules file, such as JSON or TOML, that names a `preset`
/// and any options by the names of these methods; so is [`Rules`]. An unknown name is an error. A
/// time is a number and a unit (`h`, `min`, `s`, `ms`, `us`, `ns`), and `"off"` turns an option
/// off. A table changes only the keys that it names: `stock = { paint = 5 }`. `goals`, `weights` and
/// `obstacles` are lists by name, and replace those of the preset.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// let file = r#"
///     preset = "timed"
///     time_limit = "90s"
///     scoring.square = { factor = 1, offset = 2 }
/// "#;
/// let rules = toml::from_str::<stars_core::RulesBuilder>(file)?.build()?;
/// assert_eq!(rules.points(5), 9);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder(pub(crate) Options);

impl RulesBuilder {
    /// How many of this power-up the player starts with.
    pub fn stock(mut self, power_up: PowerUp, count: u32) -> Self {
        self.0.stock[power_up] = count;
        self
    }
}

impl Rules {
    /// The most entries in a table of points, bonuses or targets.
    pub const MAX_TABLE_LEN: usize = MAX_TABLE_LEN;

    pub(super) fn of(options: Options, parts: Parts) -> Self {
        Self(Arc::new(Checked { options, parts }))
    }

    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(Options::clone(&self.0))
    }

    pub(crate) fn without_undo(&self) -> Self {
        Self::of(self.to_builder().allow_undo(false).0, self.0.parts.clone())
    }

    /// A board of these rules' size, with no tile.
    pub fn empty_board(&self) -> Board {
        Board::empty(self.0.width, self.0.height)
    }

    /// The bonus for a level that ends with this many tiles on the board.
    #[inline]
    pub fn end_points(&self, tiles_left: usize) -> u64 {
        self.0.end_bonus.points(tiles_left)
    }

    /// The total score that passes `level`, from 1; `None` for level 0 and without levels.
    pub fn target(&self, level: u32) -> Option<u64> {
        self.0.levels.target(level)
    }

    /// The points for popping a group of `size` tiles.
    #[inline]
    pub fn points(&self, size: usize) -> u64 {
        self.0.scoring.points(size)
    }

    /// The time that popping a group of `size` tiles adds; zero in a game without a clock.
    #[inline]
    pub fn time_bonus(&self, size: usize) -> Duration {
        if self.0.time_limit.is_none() || size < self.0.bonus_min_group {
            return Duration::ZERO;
        }
        self.0
            .bonus_per_tile
            .saturating_mul(size.try_into().unwrap_or(u32::MAX))
    }

    /// How many of this power-up the player starts with.
    pub fn stock(&self, power_up: PowerUp) -> u32 {
        self.0.stock[power_up]
    }
}
