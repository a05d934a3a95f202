//! Hand-written rules files, in JSON and in TOML.

use gomoku_core::{Game, Rules, RulesBuilder, RulesError};
use serde_json::{Value, json};

use crate::generate::{on_every_size, script};
use crate::play::presets;

fn read(file: &Value) -> [Result<RulesBuilder, String>; 2] {
    [
        serde_json::from_str(&file.to_string()).map_err(|error| error.to_string()),
        toml::from_str(&toml::to_string(file).unwrap()).map_err(|error| error.message().into()),
    ]
}

fn assert_gives(file: &Value, rules: &Rules) {
    for builder in read(file) {
        assert_eq!(builder.unwrap().build().as_ref(), Ok(rules));
    }
}

#[test]
fn a_file_changes_only_the_options_that_it_names() {
    for (name, rules) in presets() {
        assert_gives(&json!({"preset": name}), &rules);
        let changed = rules.to_builder().allow_undo(false).build().unwrap();
        assert_gives(&json!({"allow_undo": false, "preset": name}), &changed);
    }
}

#[test]
fn a_file_can_set_every_option_that_a_save_holds() {
    on_every_size(script, |(game, _): (Game, _)| {
        let mut file = serde_json::to_value(&game).unwrap()["gomoku-save-2"]["rules"].take();
        file["preset"] = json!("freestyle");
        assert_gives(&file, game.rules());
        assert_gives(&json!(game.rules()), game.rules());
    });
}

#[test]
fn one_word_turns_an_option_off() {
    let file = json!({
        "preset": "renju", "black_win": "FiveOrMore", "opening": "off",
        "black_fouls": "off", "allow_pass": "off", "moves_before_pass": "Off",
    });
    assert_gives(&file, &Rules::freestyle());
    let switches = [
        "allow_undo",
        "black_fouls",
        "white_fouls",
        "five_cancels_three",
        "foul_loses",
        "allow_pass",
        "moves_before_pass",
        "opening",
        "stone_limit",
        "clock",
    ];
    let mut file = json!({"preset": "omok"});
    for option in switches {
        file[option] = json!("off");
    }
    let bare = Rules::standard()
        .to_builder()
        .allow_undo(false)
        .five_cancels_three(false);
    assert_gives(&file, &bare.build().unwrap());
}

#[test]
fn a_mistake_is_named_with_what_would_be_right() {
    let mistakes = [
        (
            json!({"preset": "freestyle", "siez": 9}),
            ["`siez`", "size"],
        ),
        (json!({"preset": "renju", "clock": 5}), ["`5`", "5min+3s"]),
        (
            json!({"preset": "renju", "clock": "soon"}),
            ["soon", "5min+3s"],
        ),
        (json!({"preset": "go"}), ["`go`", "freestyle"]),
        (json!({"size": 9}), ["missing", "`preset`"]),
    ];
    for (file, words) in mistakes {
        for message in read(&file).map(Result::unwrap_err) {
            assert!(words.iter().all(|word| message.contains(word)), "{message}");
        }
    }
}

#[test]
fn the_builder_checks_what_a_file_sets() {
    for builder in read(&json!({"preset": "freestyle", "size": 27})) {
        assert!(matches!(
            builder.unwrap().build(),
            Err(RulesError::Size { .. })
        ));
    }
    for builder in read(&json!({"preset": "freestyle", "stone_limit": 0})) {
        assert_eq!(builder.unwrap().build(), Err(RulesError::ZeroStoneLimit));
    }
}

#[test]
fn a_stone_limit_draws_the_game_and_is_saved_and_checksummed() {
    use crate::play::{played, played_under};

    let rules = Rules::freestyle()
        .to_builder()
        .stone_limit(9)
        .build()
        .unwrap();
    assert_gives(&json!({"preset": "freestyle", "stone_limit": 9}), &rules);
    let end = |moves| played_under(rules.clone(), moves).status().to_string();
    assert_eq!(end("h8h9i8i9j8j9k8k9"), "playing");
    assert_eq!(end("h8h9i8i9j8j9k8k9a1"), "over: draw on a full board");
    assert_eq!(end("h8h9i8i9j8j9k8k9l8"), "over: black wins with five");

    let game = played_under(rules, "h8");
    assert_ne!(game.checksum(), played("h8").checksum());
    assert_eq!(
        crate::saves::through_both_formats(&game),
        [game.clone(), game]
    );
}
