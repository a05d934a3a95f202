//! The rules that the twin is compared under: any part of one preset with any part of another.

use proptest::prelude::*;
use proptest::sample::select;
use tetris_core::{
    Action, BlockOutRule, GarbageRule, Handling, Ratio, RotationSystem, Rules, ShiftRule,
    SoftDropRule, SpinRule,
};

use crate::generate::{self, Start, Step};

/// The presets that the twin knows.
pub const PRESETS: [&str; 3] = ["basic", "guideline", "nes"];

pub fn preset() -> impl Strategy<Value = Rules> {
    select(&PRESETS).prop_map(|name| Rules::preset(name).unwrap())
}

pub fn rules() -> impl Strategy<Value = Rules> {
    use RotationSystem::{Basic, Nes, Srs, SrsPlus};
    let turns = (
        select(&[Basic, Srs, SrsPlus, Nes]),
        select(&[SpinRule::Off, SpinRule::ThreeCorners]),
    );
    let keys = (
        select(&[ShiftRule::Standard, ShiftRule::Standard, ShiftRule::Nes]),
        select(&[
            SoftDropRule::Standard,
            SoftDropRule::Standard,
            SoftDropRule::Nes,
        ]),
    );
    let block_out = select(&[BlockOutRule::AtSpawn, BlockOutRule::AtLock]);
    let worth = (prop::option::of(preset()), preset());
    (
        generate::basic_variants(),
        turns,
        keys,
        block_out,
        garbage(),
        worth,
    )
        .prop_map(
            |(rules, (system, spin), (shift, soft_drop), block_out, garbage, (points, attack))| {
                let builder = rules
                    .to_builder()
                    .rotation_system(system)
                    .spin_rule(spin)
                    .shift_rule(shift)
                    .soft_drop_rule(soft_drop)
                    .block_out(block_out)
                    .garbage(garbage)
                    .scoring(points.as_ref().unwrap_or(&rules).scoring().clone())
                    .attack(attack.attack().clone());
                builder.build().unwrap()
            },
        )
}

fn garbage() -> impl Strategy<Value = GarbageRule> {
    let chance = || (0..=2_u32).prop_map(|halves| Ratio::new(halves, 2));
    (1..=20_u8, any::<bool>(), chance(), chance()).prop_map(|(cap, blocking, within, between)| {
        GarbageRule::default()
            .with_cap(cap)
            .with_blocking(blocking)
            .with_move_within(within)
            .with_move_between(between)
    })
}

fn handling(rules: &Rules) -> BoxedStrategy<Handling> {
    if rules.fixed_handling() {
        return Just(rules.suggested_handling()).boxed();
    }
    // The cartridge's counters are described only for a repeat that is no longer than its delay.
    if rules.shift_rule() == ShiftRule::Nes || rules.soft_drop_rule() == SoftDropRule::Nes {
        let repeat = |(interval, more)| Handling::new(interval + more, interval);
        return (1..4_u16, 0..4_u16).prop_map(repeat).boxed();
    }
    let factor = prop_oneof![9 => Just(0), 6 => 1..30_u16, 1 => Just(u16::MAX - 1)];
    let times = prop::array::uniform4(prop_oneof![15 => 0..5_u16, 1 => Just(u16::MAX)]);
    let build = |([a, b, c, d], factor): ([u16; 4], u16)| {
        let handling = Handling::new(a, b).with_soft_drop(c, d);
        handling.with_soft_drop_factor(factor)
    };
    (times, factor).prop_map(build).boxed()
}

pub fn start(rules: Rules) -> impl Strategy<Value = Start> {
    (handling(&rules), generate::start(rules))
        .prop_map(|(handling, start)| Start { handling, ..start })
}

/// A start under one of `rules`, and steps to play on it, legal and not.
pub fn games(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = (Start, Vec<Step>)> {
    let parts =
        rules.prop_flat_map(|rules| (handling(&rules), generate::steps(&rules), start(rules)));
    parts.prop_map(|(other_handling, mut steps, start)| {
        for step in &mut steps {
            if let Step::Apply(Action::SetHandling(handling)) = step {
                // Nothing says what becomes of the cartridge's counter when its limits change.
                let is_nes = start.rules.shift_rule() == ShiftRule::Nes;
                *handling = if is_nes {
                    start.handling
                } else {
                    other_handling
                };
            }
        }
        (start, steps)
    })
}
