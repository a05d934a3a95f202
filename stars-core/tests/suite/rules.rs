//! The presets and the builder.

use std::time::Duration;

use proptest::prelude::*;
use stars_core::{Game, Rules, RulesBuilder, RulesError, Scoring};

use crate::fixtures::{millis, sized};
use crate::generate;

fn timed() -> RulesBuilder {
    Rules::timed().to_builder()
}

#[test]
fn the_timed_preset_has_its_stated_options() {
    let rules = Rules::timed();
    assert_eq!((rules.width(), rules.height(), rules.kinds()), (10, 11, 7));
    assert_eq!(rules.min_group(), 3);
    assert_eq!(
        *rules.scoring(),
        Scoring::Square {
            factor: 5,
            offset: 0
        }
    );
    assert_eq!(rules.time_limit(), Some(millis(60_000)));
    assert_eq!(
        (rules.bonus_min_group(), rules.bonus_per_tile()),
        (4, millis(200))
    );
    assert!(rules.allow_pause());
}

#[test]
fn the_easy_preset_differs_in_kinds_and_bonus_alone() {
    let easy = timed().kinds(4).bonus_per_tile(millis(50));
    assert_eq!(easy.build(), Ok(Rules::timed_easy()));
}

#[test]
fn presets_are_found_by_name() {
    for (name, rules) in [
        ("timed", Rules::timed()),
        ("timed-easy", Rules::timed_easy()),
        ("popstar", Rules::popstar()),
        ("samegame", Rules::samegame()),
    ] {
        assert!(Rules::preset_names().any(|listed| listed == name));
        assert_eq!(Rules::preset(name), Ok(rules));
    }
    let error = Rules::preset("timid").unwrap_err();
    assert!(matches!(error, RulesError::UnknownPreset { .. }));
    assert!(error.to_string().contains("timid"));
}

#[test]
fn every_option_reads_back() {
    let scoring = Scoring::Square {
        factor: 3,
        offset: 2,
    };
    let builder = sized(15, 14)
        .kinds(5)
        .min_group(2)
        .scoring(scoring.clone())
        .allow_pause(false);
    let builder = builder
        .time_limit(millis(9))
        .bonus_min_group(6)
        .bonus_per_tile(millis(8));
    let rules = builder.build().unwrap();
    assert_eq!((rules.width(), rules.height(), rules.kinds()), (15, 14, 5));
    assert_eq!(
        (rules.min_group(), rules.scoring(), rules.allow_pause()),
        (2, &scoring, false)
    );
    assert_eq!(rules.time_limit(), Some(millis(9)));
    assert_eq!(
        (rules.bonus_min_group(), rules.bonus_per_tile()),
        (6, millis(8))
    );
    assert_eq!([1, 2, 3, 6].map(|size| rules.points(size)), [0, 0, 3, 48]);
    assert_eq!(
        [5, 6].map(|size| rules.time_bonus(size)),
        [0, 48].map(millis)
    );
}

#[test]
fn rules_that_cannot_be_played_are_refused_with_their_cause() {
    let error = |builder: RulesBuilder| builder.build().unwrap_err();
    for (width, height) in [(0, 5), (5, 0), (33, 5), (5, 33), (255, 255)] {
        assert!(matches!(
            error(sized(width, height)),
            RulesError::Size { .. }
        ));
    }
    for kinds in [0, 1, 10, 255] {
        assert!(matches!(
            error(timed().kinds(kinds)),
            RulesError::Kinds { .. }
        ));
    }
    for size in [0, 111, 65_539, usize::MAX] {
        assert!(matches!(
            error(timed().min_group(size)),
            RulesError::MinGroup { .. }
        ));
    }
    assert!(matches!(
        error(sized(2, 1)),
        RulesError::MinGroup {
            min_group: 3,
            cells: 2,
            ..
        }
    ));
    for size in [0, 1025, usize::MAX] {
        let error = error(timed().bonus_min_group(size));
        assert!(matches!(error, RulesError::BonusMinGroup { .. }));
    }
    assert_eq!(
        error(timed().time_limit(Duration::ZERO)),
        RulesError::ZeroTimeLimit
    );
}

#[test]
fn points_and_bonus_saturate() {
    let scoring = Scoring::Square {
        factor: u32::MAX,
        offset: 0,
    };
    let rules = timed()
        .scoring(scoring.clone())
        .bonus_per_tile(Duration::MAX)
        .build()
        .unwrap();
    assert_eq!(rules.points(usize::MAX), u64::MAX);
    assert_eq!(rules.time_bonus(usize::MAX), Duration::MAX);
}

proptest! {
    #![proptest_config(generate::config(300))]

    #[test]
    fn a_builder_starts_from_the_rules_it_came_from(rules in generate::rules()) {
        prop_assert_eq!(rules.to_builder().build(), Ok(rules));
    }

    #[test]
    fn exactly_the_playable_rules_are_built(
        (width, height) in (0..=34_u8, 0..=34_u8),
        kinds in 0..=11_u8,
        min_group in 0..=60_usize,
    ) {
        let playable = [width, height].iter().all(|side| (1..=32).contains(side))
            && (2..=9).contains(&kinds)
            && (1..=usize::from(width) * usize::from(height)).contains(&min_group);
        let built = sized(width, height).kinds(kinds).min_group(min_group).build();
        let has_move = built.ok().map(|rules| Game::new(rules, 1).hint().is_some());
        prop_assert_eq!(has_move, playable.then_some(true));
    }
}
