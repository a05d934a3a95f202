//! The list of options. Each entry gives a field, a getter on `Rules`, a setter on the builder
//! and a key of rules files.

use core::ops::RangeInclusive;

use super::{
    Gravity, Handling, Leveling, LockRule, Randomizer, Ratio, RotationSystem, Rules, RulesBuilder,
    RulesError, Scoring,
};
use crate::board::{MAX_ROWS, WIDTHS};
use crate::checksum::Checksum;

const VISIBLE_HEIGHTS: RangeInclusive<u8> = 4..=40;

/// An entry that ends in `=> &` is read back by reference.
macro_rules! options {
    ($($(#[$doc:meta])* $name:ident: $type:ty $(=> $borrow:tt)?,)*) => {
        /// Every option, checked or not.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub(crate) struct Options {
            $(pub(crate) $name: $type,)*
        }

        /// A rules file: a preset, and the options that differ from it.
        #[cfg(feature = "serde")]
        #[derive(serde::Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a `preset` and options")]
        struct RulesFile {
            preset: alloc::string::String,
            $($name: Option<$type>,)*
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for RulesBuilder {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let file = RulesFile::deserialize(deserializer)?;
                let preset = Rules::preset(&file.preset).map_err(serde::de::Error::custom)?;
                let Self(preset) = preset.to_builder();
                Ok(Self(Options {
                    $($name: file.$name.unwrap_or(preset.$name),)*
                }))
            }
        }

        impl Rules {
            $(
                $(#[$doc])*
                #[inline]
                pub fn $name(&self) -> $($borrow)? $type {
                    $($borrow)? self.0.$name
                }
            )*
        }

        impl RulesBuilder {
            $(
                $(#[$doc])*
                pub fn $name(mut self, $name: $type) -> Self {
                    self.0.$name = $name;
                    self
                }
            )*
        }
    };
}

options! {
    /// The number of columns: 4 to 16.
    width: u8,
    /// The number of visible rows: 4 to 40.
    height: u8,
    /// The rows above the visible ones. There are at most 64 rows in all.
    hidden_rows: u8,
    /// Where pieces appear and how they turn.
    rotation_system: RotationSystem,
    /// How pieces are drawn from the seed.
    randomizer: Randomizer => &,
    /// How fast pieces fall at each level.
    gravity: Gravity => &,
    /// When a piece that has landed locks.
    lock_rule: LockRule,
    /// What a lock is worth.
    scoring: Scoring => &,
    /// What raises the level.
    leveling: Leveling,
    /// The level of a game with no lines and no score.
    start_level: u32,
    /// The length of a tick, in seconds.
    tick_length: Ratio,
    /// The ticks for which full rows stand before they go.
    line_clear_delay: u16,
    /// The ticks before the next piece appears, counted after any line clear.
    entry_delay: u16,
    /// Whether the player may pause.
    allow_pause: bool,
    /// The handling that a game starts with, unless its setup gives another.
    suggested_handling: Handling,
}

impl Options {
    pub(super) fn check(&self) -> Result<(), RulesError> {
        let Self {
            width,
            height,
            hidden_rows,
            tick_length,
            ..
        } = *self;
        if !WIDTHS.contains(&width.into()) {
            return Err(RulesError::Width { width });
        }
        if !VISIBLE_HEIGHTS.contains(&height) {
            return Err(RulesError::Height { height });
        }
        if usize::from(height) + usize::from(hidden_rows) > MAX_ROWS {
            return Err(RulesError::HiddenRows { hidden_rows });
        }
        if tick_length.numerator() == 0 || tick_length.denominator() == 0 {
            return Err(RulesError::TickLength);
        }
        self.randomizer.check()?;
        self.gravity.check()?;
        self.leveling.check()
    }

    /// The suggested handling is left out: only the handling in use bears on a game.
    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.add(self.width).add(self.height).add(self.hidden_rows);
        self.rotation_system.add_to(sum);
        self.randomizer.add_to(sum);
        self.gravity.add_to(sum);
        self.lock_rule.add_to(sum);
        self.scoring.add_to(sum);
        self.leveling.add_to(sum);
        sum.add(self.start_level);
        self.tick_length.add_to(sum);
        sum.add(self.line_clear_delay)
            .add(self.entry_delay)
            .add(self.allow_pause);
    }
}
