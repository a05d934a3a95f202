//! Generators of rules and setups.

use std::time::Duration;

use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;
use stars_core::{EndBonus, Levels, PowerUp, Rules, RulesBuilder, Scoring, Setup};

use super::{grid, power_up, size};
use crate::fixtures::presets;

pub fn duration(most_millis: u64) -> impl Strategy<Value = Duration> {
    prop_oneof![
        40 => (0..=most_millis * 1_000_000).prop_map(Duration::from_nanos),
        1 => Just(Duration::ZERO),
        1 => Just(Duration::MAX),
    ]
}

fn points() -> impl Strategy<Value = u64> {
    prop_oneof![5 => Just(0), 20 => 0..60_u64, 1 => Just(u64::MAX)]
}

fn table() -> impl Strategy<Value = Vec<u64>> {
    vec(points(), 1..6)
}

fn factor() -> impl Strategy<Value = u32> {
    prop_oneof![4 => 0..=10_u32, 1 => Just(u32::MAX)]
}

fn scoring() -> impl Strategy<Value = Scoring> {
    let offset = prop_oneof![8 => 0..=4_u16, 1 => Just(u16::MAX)];
    prop_oneof![
        3 => (factor(), offset).prop_map(|(factor, offset)| Scoring::Square { factor, offset }),
        1 => table().prop_map(Scoring::Table),
    ]
}

fn end_bonus() -> impl Strategy<Value = EndBonus> {
    prop_oneof![
        Just(EndBonus::Off),
        (0..3_000_u32, factor()).prop_map(|(base, factor)| EndBonus::Square { base, factor }),
        table().prop_map(EndBonus::Table),
    ]
}

fn levels() -> impl Strategy<Value = Levels> {
    prop_oneof![
        Just(Levels::Off),
        (points(), points()).prop_map(|(first, step)| Levels::Linear { first, step }),
        (table(), points()).prop_map(|(targets, step)| Levels::Table { targets, step }),
    ]
}

fn stock() -> impl Strategy<Value = u32> {
    prop_oneof![6 => Just(0), 6 => 1..4_u32, 1 => Just(u32::MAX)]
}

/// Any preset or mix of options that has tiles alone. The folder `blast` has the others.
pub fn rules() -> impl Strategy<Value = Rules> {
    let plain = presets().filter(|rules| rules.goals().is_empty());
    prop_oneof![1 => select(plain.collect::<Vec<_>>()), 5 => mixed_rules()]
}

/// Often so small that a short script reaches the end of a level.
fn board_options() -> impl Strategy<Value = RulesBuilder> {
    let size = prop_oneof![size(), (1..=5_u8, 1..=4_u8)];
    let kinds = prop_oneof![2..=3_u8, 2..=9_u8];
    let min_group =
        prop_oneof![4 => Just(2), 6 => 1..=4_usize, 2 => 5..=12_usize, 1 => 13..=1024_usize];
    let switches = (weighted(0.4), weighted(0.6), weighted(0.5));
    (size, kinds, min_group, switches).prop_map(|((width, height), kinds, min_group, switches)| {
        let (refill, collapse, clearable) = switches;
        let min_group = min_group.min(usize::from(width) * usize::from(height));
        Rules::timed()
            .to_builder()
            .width(width)
            .height(height)
            .kinds(kinds)
            .min_group(min_group)
            .refill(refill)
            .collapse(collapse)
            .clearable(clearable && collapse && !refill && min_group == 2)
    })
}

fn mixed_rules() -> impl Strategy<Value = Rules> {
    let clock = (
        option::weighted(0.6, duration(90_000)),
        1..=6_usize,
        duration(300),
    );
    let worth = (scoring(), end_bonus(), levels());
    let player = (
        weighted(0.8),
        weighted(0.7),
        option::weighted(0.3, 1..6_u32),
        [stock(), stock(), stock()],
    );
    (board_options(), clock, worth, player).prop_map(|(builder, clock, worth, player)| {
        let (time_limit, bonus_min_group, bonus_per_tile) = clock;
        let (scoring, end_bonus, levels) = worth;
        let (allow_pause, allow_undo, move_limit, stock) = player;
        let stock = PowerUp::all().zip(stock);
        let builder = stock
            .fold(builder, |builder, (power_up, count)| {
                builder.stock(power_up, count)
            })
            .time_limit(time_limit.filter(|limit| !limit.is_zero()))
            .bonus_min_group(bonus_min_group)
            .bonus_per_tile(bonus_per_tile)
            .scoring(scoring)
            .end_bonus(end_bonus)
            .levels(levels)
            .allow_pause(allow_pause)
            .allow_undo(allow_undo)
            .move_limit(move_limit);
        let finite = || builder.clone().move_limit(200).build();
        builder.clone().build().or_else(|_| finite()).unwrap()
    })
}

/// A setup that `rules` accept.
pub fn setup(rules: &Rules) -> impl Strategy<Value = Setup> + use<> {
    let holes = if rules.refill() { 0 } else { 30 };
    let grid = option::of(grid((rules.width(), rules.height()), rules.kinds(), holes));
    let score = prop_oneof![3 => Just(0), 1 => any::<u64>(), 1 => u64::MAX - 100..];
    let time_left = option::weighted(0.3, duration(20_000));
    let level = prop_oneof![5 => 1..5_u32, 1 => Just(u32::MAX)];
    let counts = (
        level,
        option::weighted(0.3, 0..9_u32),
        option::of((power_up(), stock())),
    );
    let rules = rules.clone();
    (grid, score, time_left, counts).prop_map(move |(grid, score, time_left, counts)| {
        let (level, moves_left, stock) = counts;
        let mut setup = Setup::new().score(score);
        if let Some(mut grid) = grid {
            grid.settle();
            if rules.collapse() {
                grid.close_columns();
            }
            setup = setup.board(grid.to_board());
        }
        if let Some(time) = rules.time_limit().and(time_left) {
            setup = setup.time_left(time);
        }
        if let Some(moves) = rules.move_limit().and(moves_left) {
            setup = setup.moves_left(moves);
        }
        if let Some((power_up, count)) = stock {
            setup = setup.stock(power_up, count);
        }
        setup.level(rules.target(level).map_or(1, |_| level))
    })
}
