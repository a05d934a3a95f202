//! Saving and loading, in JSON and in postcard.

use gomoku_core::board::PointSet;
use gomoku_core::game::EditError;
use gomoku_core::{
    Action, ActionError, Board, Edit, EndCause, Event, Events, Game, LoadError, Point, Save, Status,
};
use proptest::prelude::*;
use proptest::sample::Index;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::generate::{on_every_size, script};
use crate::play::{place, played, played_under, point, sized};

pub fn through_both_formats<T: Serialize + DeserializeOwned>(value: &T) -> [T; 2] {
    [
        serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap(),
        postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap(),
    ]
}

fn sample() -> Value {
    json!({"gomoku-save-2": {
        "rules": {"size": 5},
        "start": {"to_move": "Black", "black_seat": "First"},
        "history": [{"Place": "c3"}, {"Place": "a5"}],
        "board": ["O....", ".....", "..X..", ".....", "....."],
    }})
}

fn load(save: Value) -> Result<Game, LoadError> {
    Game::try_from(serde_json::from_value::<Save>(save).unwrap())
}

fn load_with(path: &str, value: Value) -> LoadError {
    let mut save = sample();
    *save["gomoku-save-2"].pointer_mut(path).unwrap() = value;
    load(save).unwrap_err()
}

#[test]
fn a_game_saved_at_any_moment_loads_equal_and_goes_on_alike() {
    on_every_size(
        |size| (script(size), any::<Index>()),
        |((mut game, inputs), cut)| {
            let (before, after) = inputs.split_at(cut.index(inputs.len() + 1));
            for input in before {
                input.feed(&mut game);
            }
            for mut loaded in through_both_formats(&game) {
                let mut original = game.clone();
                assert_eq!(loaded, original);
                for input in after {
                    assert_eq!(input.feed(&mut loaded), input.feed(&mut original));
                }
                assert_eq!(loaded.checksum(), original.checksum());
            }
        },
    );
}

#[test]
fn the_json_is_readable_and_undo_works_after_a_load() {
    let game = played_under(sized(5), "c3a5");
    assert_eq!(serde_json::to_value(&game).unwrap(), sample());
    let mut loaded = load(sample()).unwrap();
    loaded.apply(Action::Undo).unwrap();
    assert_eq!(loaded, played_under(sized(5), "c3"));
}

#[test]
fn each_broken_invariant_has_its_error() {
    assert!(matches!(
        load_with("/rules/size", json!(27)),
        LoadError::Rules(_)
    ));
    assert!(matches!(
        load_with(
            "/start",
            json!({"board": vec!["......"; 6], "to_move": "Black", "black_seat": "First"})
        ),
        LoadError::Setup(_)
    ));
    assert_eq!(
        load_with("/board/0", json!(".O...")),
        LoadError::BoardMismatch
    );

    let twice = load_with("/history/1", json!({"Place": "c3"}));
    assert_eq!(
        twice.to_string(),
        "entry 2 of the saved history is refused: c3 is occupied"
    );
    let after_the_end = load_with("/history/0", json!({"Resign": "First"}));
    assert!(matches!(
        after_the_end,
        LoadError::Action {
            index: 1,
            cause: ActionError::GameOver,
            ..
        }
    ));
    let off = load_with(
        "/history/0",
        json!({"Edit": {"SetStone": {"point": "f1", "stone": null}}}),
    );
    assert!(matches!(off, LoadError::Edit { index: 0, .. }));
}

#[test]
fn rows_that_are_no_board_are_named() {
    let mut save = sample();
    save["gomoku-save-2"]["board"][0] = json!("O...");
    let refused = serde_json::from_value::<Game>(save).unwrap_err();
    assert!(
        refused.to_string().contains("row 1 from the top"),
        "{refused}"
    );
}

#[test]
fn a_request_that_play_would_refuse_is_refused() {
    let mut save = json!(played("h8"));
    save["gomoku-save-2"]["state"] = json!({"undo_request": "Second"});
    assert!(matches!(
        load(save),
        Err(LoadError::Action {
            cause: ActionError::NothingToUndo,
            ..
        })
    ));
}

#[test]
fn a_newer_version_is_named_in_both_formats() {
    let is_ninth = |loaded| matches!(loaded, Err(LoadError::NewerVersion { version: 9, .. }));
    assert!(is_ninth(load(json!({"gomoku-save-9": {"anything": 1}}))));
    let bytes = b"\x01\x0dgomoku-save-9\x01\xff";
    assert!(is_ninth(Game::try_from(
        postcard::from_bytes::<Save>(bytes).unwrap()
    )));
}

#[test]
fn an_unknown_field_is_refused() {
    let mut save = sample();
    save["gomoku-save-2"]["rules"]["siez"] = json!(5);
    assert!(
        serde_json::from_value::<Game>(save)
            .unwrap_err()
            .to_string()
            .contains("siez")
    );
}

#[test]
fn the_longest_history_can_be_played_out_and_loads() {
    let mut game = played("");
    let edit = Edit::SetStone {
        point: point("a1"),
        stone: None,
    };
    for _ in 0..65_536 {
        game.edit(edit.clone()).unwrap();
    }
    assert_eq!(game.edit(edit), Err(EditError::HistoryFull));
    game.apply(place("h8")).unwrap();
    game.edit(Edit::End(EndCause::AgreedDraw)).unwrap();
    assert!(
        through_both_formats(&game)
            .iter()
            .all(|loaded| *loaded == game)
    );
}

#[test]
fn events_and_the_status_cross_the_wire() {
    let mut game = played("h8h9i8i9j8j9k8k9");
    assert_eq!(through_both_formats(&game.status()), [Status::Playing; 2]);
    let events = game.apply(place("l8")).unwrap();
    assert_eq!(through_both_formats(&game.status()), [game.status(); 2]);
    assert_eq!(
        through_both_formats(&events),
        [events.clone(), events.clone()]
    );

    let list: Vec<Event> = events.iter().copied().collect();
    assert_eq!(json!(events), json!(list));
    assert!(serde_json::from_value::<Events>(json!(list.repeat(20_000))).is_err());
    let mut bytes = postcard::to_stdvec(&events).unwrap();
    assert_eq!(bytes, postcard::to_stdvec(&list).unwrap());
    *bytes.last_mut().unwrap() = 200;
    let refused = postcard::from_bytes::<Events>(&bytes);
    assert!(refused.is_err(), "a stone is on no board");
    let refused = serde_json::from_str::<PointSet>("7").unwrap_err();
    assert!(refused.to_string().contains("a list of points"));
}

#[test]
fn a_board_crosses_the_wire_as_rows_of_text() {
    let board = played_under(sized(5), "c3a5").board().clone();
    assert_eq!(json!(board), sample()["gomoku-save-2"]["board"]);
    assert_eq!(through_both_formats(&board), [board.clone(), board]);
    assert!(serde_json::from_value::<Board>(json!(["..", ".."])).is_err());
}

#[test]
fn a_point_beyond_every_board_crosses_the_wire() {
    let far = Action::Place(Point::new(26, 200));
    assert_eq!(through_both_formats(&far), [far; 2]);
}
