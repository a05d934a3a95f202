//! Hand-written rules files.

use proptest::prelude::*;
use serde_json::json;
use stars_core::{EndBonus, Levels, PowerUp, Rules, RulesBuilder, Scoring};

use crate::fixtures::millis;
use crate::generate::{self, config};

#[test]
fn a_preset_alone_is_that_preset() {
    for name in Rules::preset_names() {
        let file: RulesBuilder = toml::from_str(&format!("preset = '{name}'")).unwrap();
        assert_eq!(file.build(), Rules::preset(name));
    }
}

#[test]
fn options_change_the_preset_in_any_order() {
    let toml = "kinds = 5\ntime_limit = 'none'\npreset = 'timed-easy'\nbonus_per_tile = '250 ms'\n\
                [scoring.square]\nfactor = 1\noffset = 2";
    let json = r#"{"scoring": {"square": {"offset": 2, "factor": 1}}, "time_limit": null,
                   "bonus_per_tile": "250000us", "kinds": 5, "preset": "timed-easy"}"#;
    let expected = Rules::timed_easy()
        .to_builder()
        .kinds(5)
        .time_limit(None)
        .bonus_per_tile(millis(250))
        .scoring(Scoring::Square {
            factor: 1,
            offset: 2,
        });
    assert_eq!(toml::from_str::<RulesBuilder>(toml).unwrap(), expected);
    assert_eq!(
        serde_json::from_str::<RulesBuilder>(json).unwrap(),
        expected
    );
}

#[test]
fn each_unit_of_time_is_read() {
    for time in ["2min", "120s", "120000ms", "120000000us", "120000000000ns"] {
        let file: RulesBuilder =
            toml::from_str(&format!("preset = 'timed'\ntime_limit = '{time}'")).unwrap();
        assert_eq!(file.build().unwrap().time_limit(), Some(millis(120_000)));
    }
}

#[test]
fn tables_limits_and_stock_are_read() {
    let read = |file| toml::from_str::<RulesBuilder>(file).unwrap();
    let file = "preset = 'popstar'\nmove_limit = 20\nstock.paint = 9\nend_bonus = 'off'\n\
                scoring.table = [0, 1]\nlevels.table = { targets = [5, 7], step = 3 }";
    let expected = Rules::popstar()
        .to_builder()
        .move_limit(20)
        .stock(PowerUp::Paint, 9)
        .end_bonus(EndBonus::Off)
        .scoring(Scoring::Table(vec![0, 1]))
        .levels(Levels::Table {
            targets: vec![5, 7],
            step: 3,
        });
    assert_eq!(read(file), expected);
    assert_eq!(
        read("preset = 'popstar'\nmove_limit = 'none'"),
        Rules::popstar().to_builder()
    );
}

#[test]
fn a_mistake_is_named_with_what_is_valid() {
    for (file, named) in [
        (json!({"preset": "timed", "widht": 5}), ["widht", "width"]),
        (json!({"preset": "timid"}), ["timid", "timed-easy"]),
        (
            json!({"preset": "timed", "stock": {"bomb": 1}}),
            ["bomb", "shuffle"],
        ),
        (json!({"preset": "timed", "move_limit": -1}), ["-1", "u32"]),
        (
            json!({"preset": "blast", "goals": "many"}),
            ["many", "names of kinds"],
        ),
        (json!({"width": 5}), ["missing", "preset"]),
        (
            json!({"preset": "timed", "scoring": {"cube": {}}}),
            ["cube", "square"],
        ),
        (
            json!({"preset": "timed", "scoring": {"square": {"facter": 1}}}),
            ["facter", "factor"],
        ),
        (
            json!({"preset": "timed", "time_limit": {"sec": 1}}),
            ["`sec`", "secs"],
        ),
        (json!({"preset": "timed", "time_limit": 60}), ["60", "90s"]),
    ] {
        let error = serde_json::from_value::<RulesBuilder>(file)
            .unwrap_err()
            .to_string();
        assert!(named.iter().all(|word| error.contains(word)), "{error}");
    }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn rules_are_written_as_a_file(rules in generate::rules()) {
        let file: RulesBuilder = serde_json::from_value(json!(rules)).unwrap();
        prop_assert_eq!(file.build(), Ok(rules));
    }
}

#[test]
fn one_word_turns_any_option_off() {
    let options = "stock end_bonus levels allow_undo collapse time_limit move_limit bonus_per_tile \
                   scoring boosters blast_points reshuffle star_scores board goals obstacles weights";
    for word in ["off", "none", "Off"] {
        let lines = options
            .split(' ')
            .map(|option| format!("{option} = '{word}'\n"));
        let file = lines.collect::<String>() + "preset = 'popstar'";
        let rules: Rules = toml::from_str(&file).unwrap();
        assert_eq!(
            (rules.target(1), rules.end_points(0), rules.points(9)),
            (None, 0, 0)
        );
        assert_eq!(
            (rules.stock(PowerUp::Paint), rules.allow_undo()),
            (0, false)
        );
    }
}

#[test]
fn null_turns_a_list_by_name_off() {
    let file = serde_json::from_value::<RulesBuilder>(json!({"preset": "blast", "goals": null}));
    assert_eq!(file.unwrap(), Rules::blast().to_builder().no_goals());
}

#[test]
fn a_file_changes_only_the_numbers_that_it_names() {
    let read = |file| toml::from_str::<Rules>(file).unwrap();
    let rules = read(
        "preset = 'popstar'\nscoring.square.offset = 1\nend_bonus.square.base = 100\n\
         levels.linear.first = 5",
    );
    assert_eq!(
        (rules.points(3), rules.end_points(1), rules.target(2)),
        (20, 80, Some(2005))
    );

    let rules = read("preset = 'blast'\nboosters.bomb = 'off'\nblast_points.hit = 1");
    assert_eq!(rules.boosters(), Rules::blast().boosters().with_bomb(None));
    assert_eq!(
        rules.blast_points(),
        Rules::blast().blast_points().with_hit(1)
    );
    assert_eq!(rules.goals(), Rules::blast().goals());
}
