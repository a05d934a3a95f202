//! What is allowed and what it is worth.

mod builder;
#[cfg(feature = "serde")]
mod file;
mod presets;
mod scoring;

use core::time::Duration;

pub use builder::{RulesBuilder, RulesError};
pub use scoring::Scoring;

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
pub struct Rules {
    width: u8,
    height: u8,
    kinds: u8,
    min_group: usize,
    scoring: Scoring,
    time_limit: Option<Duration>,
    bonus_min_group: usize,
    bonus_per_tile: Duration,
    allow_pause: bool,
}

impl Rules {
    /// A builder that starts from these rules.
    pub fn to_builder(&self) -> RulesBuilder {
        RulesBuilder(self.clone())
    }

    /// The points for popping a group of `size` tiles.
    #[inline]
    pub fn points(&self, size: usize) -> u64 {
        self.scoring.points(size)
    }

    /// The time that popping a group of `size` tiles adds; zero in a game without a clock.
    #[inline]
    pub fn time_bonus(&self, size: usize) -> Duration {
        if self.time_limit.is_none() || size < self.bonus_min_group {
            return Duration::ZERO;
        }
        self.bonus_per_tile
            .saturating_mul(size.try_into().unwrap_or(u32::MAX))
    }

    /// The number of columns, from 1 to 32.
    #[inline]
    pub fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows, from 1 to 32.
    #[inline]
    pub fn height(&self) -> u8 {
        self.height
    }

    /// How many kinds of tile are dealt, each equally often: from 2 to 9.
    #[inline]
    pub fn kinds(&self) -> u8 {
        self.kinds
    }

    /// The size of the smallest group that pops, from 1 to the number of cells.
    #[inline]
    pub fn min_group(&self) -> usize {
        self.min_group
    }

    /// The formula for the points of a group.
    #[inline]
    pub fn scoring(&self) -> &Scoring {
        &self.scoring
    }

    /// The time on the clock at the start, above zero; `None` for a game without a clock.
    #[inline]
    pub fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }

    /// The size of the smallest group that earns time, from 1 to 1,024.
    #[inline]
    pub fn bonus_min_group(&self) -> usize {
        self.bonus_min_group
    }

    /// The time that each tile of such a group adds to the clock.
    #[inline]
    pub fn bonus_per_tile(&self) -> Duration {
        self.bonus_per_tile
    }

    /// Whether the player may pause.
    #[inline]
    pub fn allow_pause(&self) -> bool {
        self.allow_pause
    }
}
