//! Rules in version 1 of the stored formats. Names and order are fixed for good.

use serde::{Deserialize, Serialize};

use super::frozen::{frozen_enum, frozen_struct};
use super::wire::List;
use crate::board::MAX_ROWS;
use crate::rules::{
    AttackTable, BlockOutRule, GarbageRule, Goal, Gravity, Handling, Leveling, LockRule,
    MAX_COMBO_STEPS, MAX_GRAVITY_LEVELS, Multiplier, Options, Randomizer, Ratio, RotationSystem,
    Rules, RulesBuilder, RulesError, Scoring, ShiftRule, SoftDropRule, SpinRule,
};

frozen_struct!(RulesV1 for Options {
    width: u8,
    height: u8,
    hidden_rows: u8,
    rotation_system: RotationSystemV1,
    spin_rule: SpinRuleV1,
    randomizer: RandomizerV1,
    preview: u8,
    allow_hold: bool,
    allow_hard_drop: bool,
    gravity: GravityV1,
    lock_rule: LockRuleV1,
    block_out: BlockOutRuleV1,
    lock_out: bool,
    goal: GoalV1,
    attack: AttackTableV1,
    garbage: GarbageRuleV1,
    scoring: ScoringV1,
    leveling: LevelingV1,
    start_level: u32,
    tick_length: RatioV1,
    line_clear_delay: u16,
    line_clear_alignment: u8,
    entry_delay: u16,
    entry_delay_by_row: List<u16, MAX_ROWS>,
    first_piece_delay: u16,
    allow_pause: bool,
    suggested_handling: HandlingV1,
    fixed_handling: bool,
    shift_rule: ShiftRuleV1,
    soft_drop_rule: SoftDropRuleV1,
});

impl From<&Rules> for RulesV1 {
    fn from(rules: &Rules) -> Self {
        rules.to_builder().0.into()
    }
}

impl TryFrom<RulesV1> for Rules {
    type Error = RulesError;

    fn try_from(rules: RulesV1) -> Result<Self, RulesError> {
        RulesBuilder(rules.into()).build()
    }
}

frozen_enum!(RotationSystemV1 for RotationSystem { Basic, Srs, SrsPlus, Nes });
frozen_enum!(RandomizerV1 for Randomizer { Weighted(weights: [u16; 7]), Bag, Nes });
frozen_enum!(LockRuleV1 for LockRule { OnBlockedDrop, Delay { ticks: u16, resets: u8 } });
frozen_enum!(LevelingV1 for Leveling { Off, Lines(step: u32), Points(step: u32), Nes });
frozen_enum!(SpinRuleV1 for SpinRule { Off, ThreeCorners });
frozen_enum!(BlockOutRuleV1 for BlockOutRule { AtSpawn, AtLock });
frozen_enum!(ShiftRuleV1 for ShiftRule { Standard, Nes });
frozen_enum!(SoftDropRuleV1 for SoftDropRule { Standard, Nes });
frozen_enum!(MultiplierV1 for Multiplier { Off, LevelBefore, LevelAfterPlusOne });
frozen_enum!(GoalV1 for Goal {
    Off, Lines(lines: u32), Ticks(ticks: u64), Pieces(pieces: u64), EmptyField
});

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum GravityV1 {
    Off,
    Linear { ticks: u32, step: u32 },
    Table(List<RatioV1, MAX_GRAVITY_LEVELS>),
}

impl From<Gravity> for GravityV1 {
    fn from(gravity: Gravity) -> Self {
        match gravity {
            Gravity::Off => Self::Off,
            Gravity::Linear { ticks, step } => Self::Linear { ticks, step },
            Gravity::Table(speeds) => {
                Self::Table(List(speeds.into_iter().map(Into::into).collect()))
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

frozen_struct!(ScoringV1 for Scoring {
    line_points: [u32; 4],
    mini_points: Option<[u32; 3]>,
    spin_points: Option<[u32; 4]>,
    back_to_back: RatioV1,
    combo_points: u32,
    perfect_points: [u32; 4],
    back_to_back_perfect_points: Option<u32>,
    multiplier: MultiplierV1,
    soft_drop_points: u16,
    soft_drop_at_lock: bool,
    hard_drop_points: u16,
    cap: Option<u64>,
});

frozen_struct!(AttackTableV1 for AttackTable {
    plain: [u8; 4],
    mini: Option<[u8; 3]>,
    spin: Option<[u8; 4]>,
    back_to_back: u8,
    combo: List<u8, MAX_COMBO_STEPS>,
    perfect: u8,
    perfect_replaces: bool,
});

frozen_struct!(GarbageRuleV1 for GarbageRule {
    cap: u8,
    blocking: bool,
    move_within: RatioV1,
    move_between: RatioV1,
});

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
    soft_drop_factor: u16,
}

impl From<Handling> for HandlingV1 {
    fn from(handling: Handling) -> Self {
        Self {
            shift_delay: handling.shift_delay(),
            shift_interval: handling.shift_interval(),
            soft_drop_delay: handling.soft_drop_delay(),
            soft_drop_interval: handling.soft_drop_interval(),
            soft_drop_factor: handling.soft_drop_factor(),
        }
    }
}

impl From<HandlingV1> for Handling {
    fn from(stored: HandlingV1) -> Self {
        Self::new(stored.shift_delay, stored.shift_interval)
            .with_soft_drop(stored.soft_drop_delay, stored.soft_drop_interval)
            .with_soft_drop_factor(stored.soft_drop_factor)
    }
}
