//! Saves: round trips, strict loading, and what `reseed` hides.

use proptest::prelude::*;
use serde_json::{Value, json};
use tetris_core::{
    Action, AfterQueue, Button, Game, LoadError, Replay, Rules, RulesError, Save, SavedReplay,
    SetupError,
};

use crate::generate::{config, games, rules};
use crate::helpers::{basic, position, start};
use crate::stored::{altered, scripted, through_json, through_postcard};

fn refusal(json: Value) -> LoadError {
    Game::try_from(serde_json::from_value::<Save>(json).unwrap()).unwrap_err()
}

fn refusal_with(pointer: &str, part: Value) -> LoadError {
    refusal(altered(scripted(Rules::basic()).game(), pointer, part))
}

fn field_of(error: LoadError) -> String {
    match error {
        LoadError::OutOfRange { field, .. } => field,
        other => panic!("{other}"),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_save_at_any_moment_loads_equal_and_goes_on_equal((start, steps) in games(rules())) {
        let mut game = start.game();
        let mut loaded = through_json(&game);
        for (index, step) in steps.iter().enumerate() {
            prop_assert_eq!(step.run(&mut loaded), step.run(&mut game));
            loaded = if index % 16 == 0 { through_json(&loaded) } else { through_postcard(&loaded) };
            prop_assert_eq!(&loaded, &game);
        }
        prop_assert_eq!(through_json(&game).checksum(), game.checksum());
    }
}

#[test]
fn json_has_rows_of_text_and_the_seed_as_a_string() {
    let json = serde_json::to_value(start(basic(), position("##.......T", "O")).reseed(5)).unwrap();
    assert_eq!(json["tetris-save-2"]["state"]["board"][19], "##.......T");
    assert_eq!(json["tetris-save-2"]["state"]["supply"]["seed"], "5");
}

#[test]
fn a_piece_in_the_stack_or_outside_the_field_is_refused() {
    let full = json!(vec!["#########."; 20]);
    assert_eq!(
        refusal_with("/state/board", full),
        LoadError::PieceDoesNotFit
    );
    for pointer in [
        "/state/stage/active/placement/corner/x",
        "/state/stage/active/placement/corner/y",
    ] {
        assert_eq!(
            refusal_with(pointer, json!(255)),
            LoadError::PieceDoesNotFit
        );
    }
}

#[test]
fn bad_sizes_and_letters_are_refused() {
    let error = refusal_with("/rules/width", json!(17));
    assert!(matches!(
        error,
        LoadError::Rules(RulesError::Size { width: 17, .. })
    ));
    assert!(matches!(
        refusal_with("/rules/height", json!(21)),
        LoadError::Setup(SetupError::WrongSize {
            found: (10, 20),
            expected: (10, 21),
            ..
        })
    ));
    for (pointer, part, cause) in [
        (
            "/state/board",
            json!(["....", "....", "....", "..?."]),
            "row 4",
        ),
        ("/state/supply/queue", json!("IX"), "'X' is not a piece"),
        ("/state/supply/ahead", json!("I".repeat(17)), "at most 16"),
        ("/state/unheard_of", json!(1), "a later release"),
    ] {
        let save = altered(&Game::new(Rules::basic(), 7), pointer, part);
        let message = serde_json::from_value::<Game>(save)
            .unwrap_err()
            .to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn what_a_setup_may_not_have_a_save_may_not() {
    assert!(matches!(
        refusal_with("/state/score", json!(1_000_000)),
        LoadError::Setup(SetupError::ScoreAboveCap { .. })
    ));
    for (pointer, part, error) in [
        ("/state/held", json!("I"), SetupError::HoldNotAllowed),
        ("/state/hold_used", json!(true), SetupError::HoldNotAllowed),
        (
            "/rules/fixed_handling",
            json!(true),
            SetupError::HandlingNotAllowed,
        ),
    ] {
        assert_eq!(refusal_with(pointer, part), LoadError::Setup(error));
    }
}

#[test]
fn a_value_that_the_rest_rules_out_is_named() {
    let controls = |side: Value, shift: u32, soft_drop: u32| json!({"held": [], "side": side, "shift_charge": shift, "soft_drop_charge": soft_drop, "soft_dropping": false});
    for (pointer, part, field) in [
        ("/state/supply/queue", json!("I".repeat(100_000)), "queue"),
        ("/state/stage/active/fall", json!(100), "fall"),
        (
            "/state/stage",
            json!({"clearing": [{"waited": 2, "length": 2}, 0]}),
            "waited",
        ),
        (
            "/state/stage",
            json!({"entering": {"waited": 0, "length": 0}}),
            "waited",
        ),
        ("/state/stage/active/hang", json!(1), "hang"),
        ("/state/stage/active/rested", json!(1), "rested"),
        ("/state/stage/active/resets", json!(1), "resets"),
        ("/state/stage/active/lowest", json!(20), "lowest"),
        ("/state/supply/ahead", json!("I"), "ahead"),
        ("/state/supply/memory/bag", json!("I"), "supply"),
        ("/state/garbage/hole", json!(10), "hole"),
        ("/state/controls/held", json!(["Left"]), "soft_dropping"),
        ("/state/controls", controls(json!("left"), 0, 0), "side"),
        ("/state/controls", controls(json!("right"), 0, 0), "side"),
        (
            "/state/controls",
            controls(Value::Null, 1, 0),
            "shift_charge",
        ),
        (
            "/state/controls",
            controls(Value::Null, 0, 1),
            "soft_drop_charge",
        ),
    ] {
        assert_eq!(field_of(refusal_with(pointer, part)), field);
    }
    let mut paused = Game::new(Rules::basic(), 7);
    paused.apply(Action::Pause).unwrap();
    for (pointer, part) in [
        ("/rules/allow_pause", json!(false)),
        ("/state/stage", json!({"over": "TopOut"})),
    ] {
        assert_eq!(field_of(refusal(altered(&paused, pointer, part))), "paused");
    }
}

#[test]
fn a_replay_that_contradicts_itself_is_refused() {
    let replay = scripted(Rules::basic()).into_replay();
    for (pointer, part, field) in [
        ("/held_for/1", json!(u64::MAX), "too much"),
        ("/inputs/1/0", json!(u64::MAX), "after the end"),
        ("/checksums", json!(["1", "2", "3"]), "more checksums"),
        ("/start/state/garbage/hole", json!(10), "`hole`"),
    ] {
        let saved: SavedReplay = serde_json::from_value(altered(&replay, pointer, part)).unwrap();
        assert!(
            Replay::try_from(saved)
                .unwrap_err()
                .to_string()
                .contains(field)
        );
    }
}

#[test]
fn a_newer_version_and_another_kind_of_file_are_told_apart() {
    let error = refusal(json!({"tetris-save-90": {"unheard_of": 1}}));
    assert!(matches!(error, LoadError::NewerVersion { version: 90, .. }));

    let bytes = postcard::to_stdvec(&(1_u8, "tetris-replay-91", "anything")).unwrap();
    let error = Replay::try_from(postcard::from_bytes::<SavedReplay>(&bytes).unwrap());
    assert!(matches!(
        error,
        Err(LoadError::NewerVersion { version: 91, .. })
    ));

    let replay = serde_json::to_value(scripted(Rules::basic()).replay()).unwrap();
    let message = serde_json::from_value::<Game>(replay)
        .unwrap_err()
        .to_string();
    assert_eq!(message, "expected `tetris-save-2`, found `tetris-replay-2`");
}

#[test]
fn games_that_look_the_same_reseed_to_the_same_game() {
    let dealt = Game::new(Rules::basic(), 7);
    let first = dealt.piece().unwrap().piece();
    let queued = start(basic(), position("-", &format!("{first}IOT")));
    assert_ne!(dealt, queued);
    assert_eq!(dealt.reseed(1), queued.reseed(1));

    let puzzle = |queue| start(basic(), position("-", queue).after_queue(AfterQueue::End));
    assert_eq!(puzzle("TIO").reseed(1), puzzle("TSZ").reseed(1));
    assert_ne!(puzzle("TIO").reseed(1), puzzle("TIOO").reseed(1));
}

#[test]
fn a_repeating_direction_is_refused_under_the_rule_that_would_never_end_it() {
    let mut game = Game::new(Rules::basic(), 7);
    game.tick(Button::Left.into());
    let save = altered(&game, "/rules/shift_rule", json!("nes"));
    assert_eq!(field_of(refusal(save)), "side");
}
