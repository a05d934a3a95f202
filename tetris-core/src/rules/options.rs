//! The list of options. Each entry gives a field, a getter on `Rules`, a setter on the builder
//! and a key of rules files.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::table::{getter, setter};
use super::{
    AttackTable, BlockOutRule, GarbageRule, Goal, Gravity, Handling, Leveling, LockRule,
    Randomizer, Ratio, RotationSystem, Rules, RulesBuilder, RulesError, Scoring, ShiftRule,
    SoftDropRule, SpinRule,
};
use crate::board::{MAX_ROWS, WIDTHS};
use crate::checksum::Checksum;

const VISIBLE_HEIGHTS: RangeInclusive<u8> = 4..=40;
pub(crate) const MAX_PREVIEW: usize = 16;

/// An entry's type is followed by its form, as [`getter`] and [`setter`] list them.
macro_rules! options {
    ($($(#[$doc:meta])* $name:ident: $type:ty $(=> $form:ident $inner:ty)?,)*) => {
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
            $(getter!($(#[$doc])* $name, |rules| rules.0.$name, $type $(, $form $inner)?);)*
        }

        impl RulesBuilder {
            $(setter!($(#[$doc])* $name, |builder| builder.0.$name, $type $(, $form $inner)?);)*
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
    /// Which turns count as spins.
    spin_rule: SpinRule,
    /// How pieces are drawn from the seed.
    randomizer: Randomizer => borrowed Randomizer,
    /// How many of the next pieces the player sees: 0 to 16.
    preview: u8,
    /// Whether the player may hold a piece.
    allow_hold: bool,
    /// Whether the player may hard-drop.
    allow_hard_drop: bool,
    /// How fast pieces fall at each level.
    gravity: Gravity => borrowed Gravity,
    /// When a piece that has landed locks.
    lock_rule: LockRule,
    /// When a new piece that overlaps the stack ends the game.
    block_out: BlockOutRule,
    /// Whether a piece that locks wholly in the hidden rows ends the game, before any clear.
    lock_out: bool,
    /// What the player has to reach.
    goal: Goal,
    /// How many lines of garbage a clear sends.
    attack: AttackTable => borrowed AttackTable,
    /// How queued garbage rises.
    garbage: GarbageRule => borrowed GarbageRule,
    /// What locks and drops are worth in points.
    scoring: Scoring => borrowed Scoring,
    /// What raises the level.
    leveling: Leveling,
    /// The level of a game with no lines and no score.
    start_level: u32,
    /// The length of a tick, in seconds.
    tick_length: Ratio,
    /// The ticks for which full rows stand before they go.
    line_clear_delay: u16,
    /// Lengthens a line clear to end in a tick whose number is a multiple of this; 0 for any tick.
    line_clear_alignment: u8,
    /// The ticks before the next piece appears, counted after any line clear.
    entry_delay: u16,
    /// The ticks added to the entry delay when a piece locks with its pivot in row 0, 1, 2 and so
    /// on: up to 64 entries, of which the last holds for all higher rows. The pivot is in the
    /// lowest row of a flat I, or of a T, J or L that faces north, and otherwise in the next.
    entry_delay_by_row: Vec<u16> => list u16,
    /// The ticks for which the first piece does not fall, unless the player soft-drops. Gravity
    /// counts meanwhile, up to one row.
    first_piece_delay: u16,
    /// Whether the player may pause.
    allow_pause: bool,
    /// The handling that a game starts with, unless its setup gives another.
    suggested_handling: Handling,
    /// Whether the player must keep the suggested handling.
    fixed_handling: bool,
    /// When left and right charge their repeat.
    shift_rule: ShiftRule,
    /// When soft drop acts.
    soft_drop_rule: SoftDropRule,
}

impl Options {
    pub(super) fn check(&self) -> Result<(), RulesError> {
        let Self {
            width,
            height,
            hidden_rows,
            tick_length,
            preview,
            ..
        } = *self;
        if !WIDTHS.contains(&width.into())
            || !VISIBLE_HEIGHTS.contains(&height)
            || usize::from(height) + usize::from(hidden_rows) > MAX_ROWS
        {
            return Err(RulesError::Size {
                width,
                height,
                hidden_rows,
            });
        }
        if tick_length.numerator() == 0 || tick_length.denominator() == 0 {
            return Err(RulesError::TickLength);
        }
        if usize::from(preview) > MAX_PREVIEW {
            return Err(RulesError::Preview { preview });
        }
        if self.entry_delay_by_row.len() > MAX_ROWS {
            return Err(RulesError::EntryDelayByRow);
        }
        self.randomizer.check()?;
        self.lock_rule.check()?;
        self.goal.check()?;
        self.attack.check()?;
        self.garbage.check()?;
        self.scoring.check()?;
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
        self.spin_rule.add_to(sum);
        sum.add(self.preview)
            .add(self.allow_hold)
            .add(self.allow_hard_drop);
        sum.add(self.block_out as u8).add(self.lock_out);
        self.goal.add_to(sum);
        self.attack.add_to(sum);
        self.garbage.add_to(sum);
        sum.add(self.line_clear_alignment)
            .add_list(self.entry_delay_by_row.iter().copied())
            .add(self.first_piece_delay);
        sum.add(self.fixed_handling)
            .add(self.shift_rule as u8)
            .add(self.soft_drop_rule as u8);
    }
}
