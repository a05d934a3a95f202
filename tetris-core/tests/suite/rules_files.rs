//! Rules from hand-written JSON and TOML.

use tetris_core::{
    GarbageRule, Goal, Gravity, Handling, Leveling, LockRule, Multiplier, Randomizer, Ratio, Rules,
    RulesBuilder, RulesError, Scoring, ShiftRule,
};

use crate::helpers::{basic, nes};
use crate::stored::presets;

#[test]
fn a_preset_alone_is_that_preset() {
    for (name, rules) in presets() {
        assert_eq!(
            toml::from_str(&format!("preset = '{name}'")),
            Ok(rules.to_builder())
        );
    }
}

#[test]
fn options_change_the_preset_in_any_order() {
    let file = "
        width = 6
        preset = 'basic'
        rotation_system = 'basic'
        lock_rule = 'on_blocked_drop'
        randomizer.weighted = [1, 0, 0, 0, 0, 0, 2]
        gravity.table = [[1, 48], { numerator = 20, denominator = 1 }]
        leveling.points = 500
        scoring.line_points = [1, 2, 3, 4]
        allow_pause = false
        [suggested_handling]
        shift_delay = 9
        shift_interval = 0
        soft_drop_delay = 9
        soft_drop_interval = 0
    ";
    let expected = basic()
        .width(6)
        .randomizer(Randomizer::Weighted([1, 0, 0, 0, 0, 0, 2]))
        .gravity(Gravity::Table(vec![Ratio::new(1, 48), Ratio::new(20, 1)]))
        .leveling(Leveling::Points(500))
        .scoring(Scoring::new([1, 2, 3, 4]).with_cap(999_999))
        .allow_pause(false)
        .suggested_handling(Handling::new(9, 0));
    assert_eq!(toml::from_str::<RulesBuilder>(file).unwrap(), expected);
    let json: serde_json::Value = toml::from_str(file).unwrap();
    assert_eq!(
        serde_json::from_value::<RulesBuilder>(json).unwrap(),
        expected
    );
}

#[test]
fn a_mistake_is_named_with_what_is_valid() {
    for (file, wrong, right) in [
        (r#"{"preset": "basic", "widht": 6}"#, "`widht`", "width"),
        (r#"{"preset": "basic", "gravity": "of"}"#, "`of`", "`off`"),
        (
            r#"{"preset": "basic", "gravity": {"linear": {"tick": 1}}}"#,
            "`tick`",
            "`ticks`",
        ),
        (
            r#"{"preset": "basic", "scoring": {"cop": 1}}"#,
            "`cop`",
            "cap",
        ),
        (r#"{"preset": "fancy"}"#, "`fancy`", "basic"),
        (r#"{"width": 6}"#, "missing", "`preset`"),
    ] {
        let message = serde_json::from_str::<RulesBuilder>(file)
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(wrong) && message.contains(right),
            "{message}"
        );
    }
    let builder: RulesBuilder = toml::from_str("preset = 'basic'\nwidth = 3").unwrap();
    assert!(matches!(
        builder.build(),
        Err(RulesError::Size { width: 3, .. })
    ));
}

#[test]
fn the_parts_of_other_presets_can_be_named() {
    let file = "
        preset = 'nes'
        randomizer = 'bag'
        allow_hold = true
        goal.lines = 40
        lock_rule.delay = { ticks = 20, resets = 3 }
        shift_rule = 'standard'
        entry_delay_by_row = [1, 2]
        scoring = { combo_points = 5, multiplier = 'level_before' }
        attack.spin = [0, 2, 4, 6]
        garbage = { cap = 8, move_within = [0, 1] }
    ";
    let expected = nes()
        .randomizer(Randomizer::Bag)
        .allow_hold(true)
        .goal(Goal::Lines(40))
        .lock_rule(LockRule::Delay {
            ticks: 20,
            resets: 3,
        })
        .shift_rule(ShiftRule::Standard)
        .entry_delay_by_row([1, 2])
        .scoring(
            Rules::nes()
                .scoring()
                .clone()
                .with_combo_points(5)
                .with_multiplier(Multiplier::LevelBefore),
        )
        .attack(Rules::nes().attack().clone().with_spin(Some([0, 2, 4, 6])))
        .garbage(
            GarbageRule::default()
                .with_cap(8)
                .with_move_within(Ratio::new(0, 1)),
        );
    assert_eq!(toml::from_str::<RulesBuilder>(file).unwrap(), expected);
}

#[test]
fn a_file_changes_only_what_it_names_and_one_word_turns_an_option_off() {
    for (name, rules) in presets() {
        let file = format!("preset = '{name}'\nscoring.cap = 999");
        let capped = rules
            .to_builder()
            .scoring(rules.scoring().clone().with_cap(999));
        assert_eq!(toml::from_str::<RulesBuilder>(&file).unwrap(), capped);
    }
    let options = "hidden_rows spin_rule preview allow_hold allow_hard_drop gravity lock_rule \
        lock_out goal attack scoring leveling start_level line_clear_delay line_clear_alignment \
        entry_delay entry_delay_by_row first_piece_delay allow_pause fixed_handling pieces \
        spawn_rise spawn_retry clutch_clears fall_on_spawn irs_at_entry turn_before_shift \
        soft_drop_locks gravity_rise ghost_below_level cheese_rows cheese_min_rows grade_scores \
        master_checks sharing fixed_targeting target_interval badge_points attackers_bonus \
        garbage.travel garbage.opener_pieces suggested_handling.irs suggested_handling.das_cut";
    let off = String::from_iter(
        options
            .split(' ')
            .map(|option| format!("{option} = 'off'\n")),
    );
    for (name, _) in presets() {
        let rules: Rules = toml::from_str(&format!("preset = '{name}'\n{off}")).unwrap();
        assert_eq!(
            (rules.scoring(), rules.gravity()),
            (&Scoring::default(), &Gravity::Off)
        );
        assert_eq!((rules.gravity_rise(), rules.garbage().travel()), (None, 0));
        assert!(rules.pieces().is_empty() && rules.grade_scores().is_empty());
    }
}
