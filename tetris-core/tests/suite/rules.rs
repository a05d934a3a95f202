//! Presets and the builder.

use std::iter::repeat_n;

use tetris_core::{
    AttackTable, CustomPiece, GarbageRule, Goal, Gravity, Leveling, Piece, Ramp, Randomizer, Ratio,
    Rules, RulesBuilder, RulesError, Scoring,
};

use crate::helpers::basic;

fn error(builder: RulesBuilder) -> RulesError {
    builder.build().unwrap_err()
}

#[test]
fn the_basic_preset_has_its_field_and_pace() {
    let rules = Rules::preset("basic").unwrap();
    assert_eq!(rules, Rules::basic());
    assert_eq!(
        (rules.width(), rules.height(), rules.hidden_rows()),
        (10, 20, 0)
    );
    assert_eq!(rules.tick_length(), Ratio::new(1, 100));
    assert!(format!("{rules:?}").contains("width: 10"));
    assert_eq!((rules.line_clear_delay(), rules.entry_delay()), (0, 0));
}

#[test]
fn every_preset_passes_through_the_builder_unchanged() {
    assert!(Rules::preset_names().any(|name| name == "basic"));
    for rules in Rules::preset_names().map(|name| Rules::preset(name).unwrap()) {
        assert_eq!(rules.to_builder().build(), Ok(rules));
    }
}

#[test]
fn an_unknown_preset_is_named_in_the_error() {
    let error = Rules::preset("basik").unwrap_err();
    assert!(matches!(error, RulesError::UnknownPreset { .. }));
    assert!(error.to_string().contains("basik"));
}

#[test]
fn exactly_the_sizes_within_the_limits_build() {
    for size in 0..=u8::MAX {
        assert_eq!(
            basic().width(size).build().is_ok(),
            (4..=16).contains(&size)
        );
        assert_eq!(
            basic().height(size).build().is_ok(),
            (4..=40).contains(&size)
        );
        assert_eq!(basic().hidden_rows(size).build().is_ok(), size <= 44);
    }
    assert!(matches!(
        error(basic().width(17)),
        RulesError::Size { width: 17, .. }
    ));
    assert!(matches!(
        error(basic().height(3)),
        RulesError::Size { height: 3, .. }
    ));
    assert!(matches!(
        error(basic().hidden_rows(45)),
        RulesError::Size {
            hidden_rows: 45,
            ..
        }
    ));
}

#[test]
fn rules_that_cannot_be_played_are_refused() {
    let no_weights = Randomizer::Weighted([0; 7]);
    assert!(matches!(
        error(basic().randomizer(no_weights)),
        RulesError::NoPieces
    ));
    for table in [vec![], vec![Ratio::new(1, 0)], vec![Ratio::new(1, 1); 1025]] {
        assert!(matches!(
            error(basic().gravity(Gravity::Table(table))),
            RulesError::Gravity
        ));
    }
    for leveling in [Leveling::Lines(0), Leveling::Points(0)] {
        assert!(matches!(
            error(basic().leveling(leveling)),
            RulesError::Leveling
        ));
    }
    for length in [Ratio::new(0, 1), Ratio::new(1, 0)] {
        assert!(matches!(
            error(basic().tick_length(length)),
            RulesError::TickLength
        ));
    }
}

#[test]
fn a_ratio_is_kept_as_written_and_no_option_divides_by_zero() {
    assert_ne!(Ratio::new(1, 2), Ratio::new(2, 4));
    assert_eq!(Ratio::new(1, 2).to_f32(), 0.5);
    assert_eq!(Ratio::new(2, 4).to_f32(), 0.5);
    for zero in [Ratio::new(0, 0), Ratio::new(1, 0)] {
        assert!(!zero.to_f32().is_finite());
        for (builder, refusal) in [
            (basic().tick_length(zero), RulesError::TickLength),
            (
                basic().gravity(Gravity::Table(vec![zero])),
                RulesError::Gravity,
            ),
            (
                basic().scoring(Scoring::default().with_back_to_back(zero)),
                RulesError::Scoring,
            ),
            (
                basic().garbage(GarbageRule::default().with_move_within(zero)),
                RulesError::Garbage,
            ),
            (
                basic().garbage(GarbageRule::default().with_move_between(zero)),
                RulesError::Garbage,
            ),
        ] {
            assert_eq!(error(builder), refusal);
        }
    }
}

#[test]
fn lists_have_exact_limits_and_endless_ones_are_refused() {
    let combo = |length| basic().attack(AttackTable::default().with_combo(repeat_n(1, length)));
    let delays = |length| basic().entry_delay_by_row(repeat_n(1, length));
    assert_eq!(combo(64).build().unwrap().attack().combo(), [1; 64]);
    assert_eq!(delays(64).build().unwrap().entry_delay_by_row(), [1; 64]);
    for length in [65, usize::MAX] {
        assert_eq!(error(combo(length)), RulesError::Attack);
        assert_eq!(error(delays(length)), RulesError::EntryDelayByRow);
    }
}

#[test]
fn each_option_is_refused_just_beyond_its_limit() {
    let verdict = |builder: RulesBuilder| builder.build().err();
    let steps = || error(basic().grade_scores([2, 1]));
    assert!(matches!(steps(), RulesError::Steps { option, .. } if option == "grade_scores"));
    let bonus = |length| basic().attackers_bonus(repeat_n(1, length));
    let cheese = |rows, least| basic().height(10).cheese_rows(rows).cheese_min_rows(least);
    let level = |level| basic().leveling(Leveling::Tgm).goal(Goal::Level(level));
    let rolls = |rolls| basic().randomizer(Randomizer::History { rolls });
    let weight = |weight| basic().pieces([CustomPiece::from(Piece::T).with_weight(weight)]);
    let rise = |parts| basic().gravity_rise(Ramp::new(0, Ratio::new(1, parts)));
    let grades = |count| basic().grade_scores(0..count);
    for (within, beyond, refusal) in [
        (bonus(64), bonus(65), RulesError::Attack),
        (cheese(6, 0), cheese(7, 0), RulesError::Cheese),
        (cheese(3, 3), cheese(3, 4), RulesError::Cheese),
        (level(999), level(1000), RulesError::UnreachableLevel),
        (rolls(1), rolls(0), RulesError::NoPieces),
        (weight(1), weight(0), RulesError::NoPieces),
        (rise(1), rise(0), RulesError::Ramp),
        (grades(64), grades(65), steps()),
        (grades(2), basic().grade_scores([1, 1]), steps()),
    ] {
        assert_eq!((verdict(within), verdict(beyond)), (None, Some(refusal)));
    }
}
