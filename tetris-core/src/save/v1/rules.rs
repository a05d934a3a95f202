//! Rules in format 1.

use game_support::wire::List;

use super::twins::twin_struct;
use crate::rules::{
    AttackTable, BlockOutRule, Factor, GarbageRule, Goal, Gravity, Handling, Leveling, LockRule,
    Multiplier, Options, Randomizer, Ratio, RotationSystem, Scoring, ShiftRule, SoftDropRule,
    SpinRule,
};

twin_struct!(RulesV1 for Options {
    width: u8, height: u8, hidden_rows: u8, rotation_system: RotationSystem, spin_rule: SpinRule,
    randomizer: Randomizer, preview: u8, allow_hold: bool, allow_hard_drop: bool, gravity: Gravity,
    lock_rule: LockRule, block_out: BlockOutRule, lock_out: bool, goal: Goal, attack: AttackV1,
    garbage: GarbageRuleV1, scoring: ScoringV1, leveling: Leveling, start_level: u32,
    tick_length: Ratio, line_clear_delay: u16, line_clear_alignment: u8, entry_delay: u16,
    entry_delay_by_row: List<u16, 64>, first_piece_delay: u16, allow_pause: bool,
    suggested_handling: Handling, fixed_handling: bool, shift_rule: ShiftRule,
    soft_drop_rule: SoftDropRule,
});

twin_struct!(ScoringV1 for Scoring {
    line_points: [u32; 4], mini_points: Option<[u32; 3]>, spin_points: Option<[u32; 4]>,
    back_to_back: Factor, combo_points: u32, perfect_points: [u32; 4],
    back_to_back_perfect_points: Option<u32>, multiplier: Multiplier, soft_drop_points: u16,
    soft_drop_at_lock: bool, hard_drop_points: u16, cap: Option<u64>,
});

twin_struct!(AttackV1 for AttackTable {
    plain: [u8; 4], mini: Option<[u8; 3]>, spin: Option<[u8; 4]>, back_to_back: u8,
    combo: List<u8, 64>, perfect: u8, perfect_replaces: bool,
});

twin_struct!(GarbageRuleV1 for GarbageRule {
    cap: u8, blocking: bool, move_within: Ratio, move_between: Ratio,
});
