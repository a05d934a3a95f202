//! The rules that the twin is compared under: any part of one preset with any part of another.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use tetris_core::{
    Action, AttackTable, BlockOutRule, CustomPiece, Edit, GarbageRule, Goal, Gravity, Handling,
    Initial, KickTable, Leveling, MasterCheck, Orientation, Piece, Ramp, Randomizer, Ratio,
    RotationSystem, Rules, RulesBuilder, ShiftRule, SoftDropRule, SpinRule, Turn,
};

use crate::generate::{self, Start, Step};

pub fn presets() -> Vec<Rules> {
    Rules::preset_names()
        .map(|name| Rules::preset(name).unwrap())
        .collect()
}

pub fn preset() -> impl Strategy<Value = Rules> {
    select(presets())
}

/// A step that changes some options.
trait Layer: Strategy<Value = RulesBuilder> + Sized + 'static {
    fn with<S: Strategy + 'static>(
        self,
        part: S,
        add: fn(RulesBuilder, S::Value) -> RulesBuilder,
    ) -> BoxedStrategy<RulesBuilder> {
        (self, part)
            .prop_map(move |(rules, part)| add(rules, part))
            .boxed()
    }

    /// The same, one time in three.
    fn perhaps<S: Strategy + 'static>(
        self,
        part: S,
        add: fn(RulesBuilder, S::Value) -> RulesBuilder,
    ) -> BoxedStrategy<RulesBuilder> {
        let either = move |(rules, part): (_, Option<_>)| part.into_iter().fold(rules, add);
        (self, prop::option::weighted(0.33, part))
            .prop_map(either)
            .boxed()
    }
}

impl<T: Strategy<Value = RulesBuilder> + 'static> Layer for T {}

pub fn rules() -> impl Strategy<Value = Rules> {
    use RotationSystem::{Ars, Basic, Nes, Srs, SrsPlus};
    use SpinRule::{All, AllMini, AllMiniPlus, Off, ThreeCorners};
    let base = generate::basic_variants().prop_map(|rules| rules.to_builder());
    base.with(
        select(&[Basic, Srs, SrsPlus, Nes, Ars]),
        RulesBuilder::rotation_system,
    )
    .with(
        select(&[Off, ThreeCorners, AllMini, AllMiniPlus, All]),
        RulesBuilder::spin_rule,
    )
    .perhaps(
        select(&[ShiftRule::Nes, ShiftRule::Tgm]),
        RulesBuilder::shift_rule,
    )
    .perhaps(
        select(&[SoftDropRule::Nes, SoftDropRule::Tgm]),
        RulesBuilder::soft_drop_rule,
    )
    .perhaps(Just(BlockOutRule::AtLock), RulesBuilder::block_out)
    .with(garbage(), RulesBuilder::garbage)
    .with(attack(), RulesBuilder::attack)
    .perhaps(preset(), |rules, other| {
        rules.scoring(other.scoring().clone())
    })
    .perhaps(1..4_u8, RulesBuilder::spawn_rise)
    .perhaps(Just(true), RulesBuilder::spawn_retry)
    .perhaps(Just(true), RulesBuilder::clutch_clears)
    .perhaps(Just(true), RulesBuilder::fall_on_spawn)
    .perhaps(Just(true), RulesBuilder::irs_at_entry)
    .perhaps(Just(true), RulesBuilder::turn_before_shift)
    .perhaps(Just(true), RulesBuilder::soft_drop_locks)
    .perhaps((0..60_u32, 0..100_u32), |rules, (speed, after)| {
        let rules = rules.gravity(Gravity::Table(vec![Ratio::new(speed, 400)]));
        let rules = rules.gravity_rise(Some(Ramp::new(after, Ratio::new(1, 400))));
        rules.soft_drop_rule(SoftDropRule::League)
    })
    .perhaps((80..99_u32, 0..4000_u64), |rules, (level, score)| {
        let checks = [
            MasterCheck::new(100, score, 200),
            MasterCheck::new(200, 0, 2000),
        ];
        let rules = rules.leveling(Leveling::Tgm).start_level(level);
        rules.grade_scores([100, 900, 5000]).master_checks(checks)
    })
    .perhaps(
        (1..6_u8, 0..3_u8, 1..20_u32),
        |rules, (rows, fewer, goal)| {
            let rules = rules
                .cheese_rows(rows)
                .cheese_min_rows(rows.saturating_sub(fewer));
            rules.goal(Goal::GarbageRows(goal))
        },
    )
    .perhaps(custom_pieces(), |rules, pieces| {
        // The rows of the NES's entry delay are described for tetrominoes only.
        rules
            .pieces(pieces)
            .randomizer(Randomizer::Bag)
            .entry_delay_by_row([])
    })
    .prop_filter_map("the field has room", |rules| rules.build().ok())
}

fn garbage() -> impl Strategy<Value = GarbageRule> {
    let chance = || (0..=2_u32).prop_map(|halves| Ratio::new(halves, 2));
    let timing = (prop_oneof![Just(0), 1..30_u16], 0..20_u16, any::<bool>());
    (1..=20_u8, any::<bool>(), chance(), chance(), timing).prop_map(
        |(cap, blocking, within, between, timing)| {
            let (travel, opener, crossing) = timing;
            GarbageRule::default()
                .with_cap(cap)
                .with_blocking(blocking)
                .with_move_within(within)
                .with_move_between(between)
                .with_travel(travel)
                .with_opener_pieces(opener)
                .with_crossing_cancels(crossing)
        },
    )
}

/// A preset's, or the league's with an early margin time, charging or chaining.
fn attack() -> impl Strategy<Value = AttackTable> {
    let league = (0..300_u32, 1..8_u16, any::<bool>()).prop_map(|(after, surge, chains)| {
        let table = Rules::league()
            .attack()
            .clone()
            .with_margin(Some(Ramp::new(after, Ratio::new(1, 750))));
        let table = table
            .with_chaining(chains)
            .with_perfect_is_difficult(!chains);
        table.with_surge(Some(surge).filter(|_| !chains))
    });
    prop_oneof![preset().prop_map(|rules| rules.attack().clone()), league]
}

fn custom_pieces() -> impl Strategy<Value = Vec<CustomPiece>> {
    let kicks = || vec((-2..=2_i8, -2..=2_i8), 0..6);
    let table = (kicks(), kicks(), select(&Orientation::ALL)).prop_map(|(usual, other, from)| {
        KickTable::everywhere(usual).with(from, Turn::Anticlockwise, other)
    });
    let drawn = [
        "#./##",
        "#..../#..../#..../#..../#....",
        ".#./.##/.#.",
        "##/##",
        "..##/..#./..##/....",
        "#",
    ];
    let mut pieces = Vec::from_iter(drawn.map(|picture| CustomPiece::new(picture).unwrap()));
    let others = Piece::all_shapes().filter(|&it| pieces.iter().all(|drawn| drawn.piece() != it));
    pieces.extend(Vec::from_iter(others.map(CustomPiece::from)));
    (subsequence(pieces, 1..12), table).prop_map(|(pieces, table)| {
        let kicked = |(piece, number): (CustomPiece, u8)| match number % 2 {
            0 => piece,
            _ => piece.with_kicks(table.clone()),
        };
        pieces.into_iter().zip(0..).map(kicked).collect()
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
    let factor = prop_oneof![9 => Just(0), 9 => 1..50_u16, 2 => Just(u16::MAX)];
    let times = prop::array::uniform4(prop_oneof![15 => 0..5_u16, 1 => Just(u16::MAX)]);
    let fractions = prop::option::of((0.0..6.0_f32, 0.0..2.0_f32));
    let initial = || select(&[Initial::Off, Initial::Hold, Initial::Tap]);
    let cut = prop_oneof![Just(0.0), 0.0..5.0_f32];
    let later = prop::option::weighted(0.7, (fractions, cut, initial(), initial()));
    (times, factor, later)
        .prop_map(|([a, b, c, d], factor, later)| {
            let whole = Handling::new(a, b)
                .with_soft_drop(c, d)
                .with_soft_drop_factor(factor);
            let Some((fractions, cut, irs, ihs)) = later else {
                return whole;
            };
            let handling = fractions.map_or(whole, |(das, arr)| whole.with_das(das).with_arr(arr));
            handling.with_das_cut(cut).with_irs(irs).with_ihs(ihs)
        })
        .boxed()
}

pub fn start(rules: Rules) -> impl Strategy<Value = Start> {
    (handling(&rules), generate::start(rules)).prop_map(|(handling, mut start)| {
        make_dealable(&mut start.queue, &start.rules);
        if start.rules.leveling() == Leveling::Tgm {
            start.lines = 0;
        }
        Start { handling, ..start }
    })
}

/// Whether it has nothing but whole ticks and a soft drop factor.
fn is_whole(it: Handling) -> bool {
    let whole = Handling::new(it.shift_delay(), it.shift_interval());
    let whole = whole.with_soft_drop(it.soft_drop_delay(), it.soft_drop_interval());
    it == whole.with_soft_drop_factor(it.soft_drop_factor())
}

/// Puts a piece of `rules` in place of each that they do not have.
fn make_dealable(queue: &mut [Piece], rules: &Rules) {
    for (piece, custom) in queue.iter_mut().zip(rules.pieces().iter().cycle()) {
        *piece = custom.piece();
    }
}

/// A start under one of `rules`, and steps to play on it, legal and not.
pub fn games(rules: impl Strategy<Value = Rules>) -> impl Strategy<Value = (Start, Vec<Step>)> {
    let parts =
        rules.prop_flat_map(|rules| (handling(&rules), generate::steps(&rules), start(rules)));
    parts.prop_map(|(other_handling, mut steps, start)| {
        for step in &mut steps {
            match step {
                Step::Apply(Action::SetHandling(handling)) => {
                    // Nothing says what becomes of the cartridge's counter, or of a fraction of a
                    // tick, when their limits change.
                    let is_plain = start.rules.shift_rule() != ShiftRule::Nes
                        && is_whole(start.handling)
                        && is_whole(other_handling);
                    match is_plain {
                        true => *handling = other_handling,
                        false => *step = Step::Apply(Action::ReleaseButtons),
                    }
                }
                Step::Edit(Edit::SetNextPieces(pieces)) => make_dealable(pieces, &start.rules),
                _ => {}
            }
        }
        (start, steps)
    })
}
