//! Rules in version 1 of the stored formats. Names and order are fixed for good.

use serde::{Deserialize, Serialize};

use super::frozen::frozen_enum;
use super::wire::List;
use crate::rules::{
    Gravity, Handling, Leveling, LockRule, MAX_GRAVITY_LEVELS, Options, Randomizer, Ratio,
    RotationSystem, Rules, RulesBuilder, RulesError, Scoring,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RulesV1 {
    width: u8,
    height: u8,
    hidden_rows: u8,
    rotation_system: RotationSystemV1,
    randomizer: RandomizerV1,
    gravity: GravityV1,
    lock_rule: LockRuleV1,
    scoring: ScoringV1,
    leveling: LevelingV1,
    start_level: u32,
    tick_length: RatioV1,
    line_clear_delay: u16,
    entry_delay: u16,
    allow_pause: bool,
    suggested_handling: HandlingV1,
}

impl From<&Rules> for RulesV1 {
    fn from(rules: &Rules) -> Self {
        Self {
            width: rules.width(),
            height: rules.height(),
            hidden_rows: rules.hidden_rows(),
            rotation_system: rules.rotation_system().into(),
            randomizer: rules.randomizer().clone().into(),
            gravity: rules.gravity().into(),
            lock_rule: rules.lock_rule().into(),
            scoring: rules.scoring().into(),
            leveling: rules.leveling().into(),
            start_level: rules.start_level(),
            tick_length: rules.tick_length().into(),
            line_clear_delay: rules.line_clear_delay(),
            entry_delay: rules.entry_delay(),
            allow_pause: rules.allow_pause(),
            suggested_handling: rules.suggested_handling().into(),
        }
    }
}

impl TryFrom<RulesV1> for Rules {
    type Error = RulesError;

    fn try_from(rules: RulesV1) -> Result<Self, RulesError> {
        let options = Options {
            width: rules.width,
            height: rules.height,
            hidden_rows: rules.hidden_rows,
            rotation_system: rules.rotation_system.into(),
            randomizer: rules.randomizer.into(),
            gravity: rules.gravity.into(),
            lock_rule: rules.lock_rule.into(),
            scoring: rules.scoring.into(),
            leveling: rules.leveling.into(),
            start_level: rules.start_level,
            tick_length: rules.tick_length.into(),
            line_clear_delay: rules.line_clear_delay,
            entry_delay: rules.entry_delay,
            allow_pause: rules.allow_pause,
            suggested_handling: rules.suggested_handling.into(),
        };
        RulesBuilder(options).build()
    }
}

frozen_enum!(RotationSystemV1 for RotationSystem { Basic, Srs, SrsPlus, Nes });
frozen_enum!(RandomizerV1 for Randomizer { Weighted(weights: [u16; 7]) });
frozen_enum!(LockRuleV1 for LockRule { OnBlockedDrop });
frozen_enum!(LevelingV1 for Leveling { Fixed, Lines(step: u32), Points(step: u32) });

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum GravityV1 {
    Off,
    Linear { ticks: u32, step: u32 },
    Table(List<RatioV1, MAX_GRAVITY_LEVELS>),
}

impl From<&Gravity> for GravityV1 {
    fn from(gravity: &Gravity) -> Self {
        match *gravity {
            Gravity::Off => Self::Off,
            Gravity::Linear { ticks, step } => Self::Linear { ticks, step },
            Gravity::Table(ref speeds) => {
                Self::Table(List(speeds.iter().map(|&speed| speed.into()).collect()))
            }
        }
    }
}

impl From<GravityV1> for Gravity {
    fn from(gravity: GravityV1) -> Self {
        match gravity {
            GravityV1::Off => Self::Off,
            GravityV1::Linear { ticks, step } => Self::Linear { ticks, step },
            GravityV1::Table(speeds) => Self::Table(speeds.0.into_iter().map(Into::into).collect()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoringV1 {
    line_points: [u32; 4],
    cap: Option<u64>,
}

impl From<&Scoring> for ScoringV1 {
    fn from(scoring: &Scoring) -> Self {
        Self {
            line_points: scoring.line_points(),
            cap: scoring.cap(),
        }
    }
}

impl From<ScoringV1> for Scoring {
    fn from(stored: ScoringV1) -> Self {
        let scoring = Self::new(stored.line_points);
        match stored.cap {
            Some(cap) => scoring.with_cap(cap),
            None => scoring,
        }
    }
}

/// The numerator and the denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct RatioV1(u32, u32);

impl From<Ratio> for RatioV1 {
    fn from(ratio: Ratio) -> Self {
        Self(ratio.numerator(), ratio.denominator())
    }
}

impl From<RatioV1> for Ratio {
    fn from(RatioV1(numerator, denominator): RatioV1) -> Self {
        Self::new(numerator, denominator)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HandlingV1 {
    shift_delay: u16,
    shift_interval: u16,
    soft_drop_delay: u16,
    soft_drop_interval: u16,
}

impl From<Handling> for HandlingV1 {
    fn from(handling: Handling) -> Self {
        Self {
            shift_delay: handling.shift_delay(),
            shift_interval: handling.shift_interval(),
            soft_drop_delay: handling.soft_drop_delay(),
            soft_drop_interval: handling.soft_drop_interval(),
        }
    }
}

impl From<HandlingV1> for Handling {
    fn from(stored: HandlingV1) -> Self {
        Self::new(stored.shift_delay, stored.shift_interval)
            .with_soft_drop(stored.soft_drop_delay, stored.soft_drop_interval)
    }
}
