//! Presets and the builder.

use tetris_core::{Gravity, Leveling, Randomizer, Ratio, Rules, RulesBuilder, RulesError};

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
