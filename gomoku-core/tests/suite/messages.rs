//! What users send and keep crosses the wire, in JSON and in postcard.

use std::fmt::Debug;

use gomoku_core::game::SetupError;
use gomoku_core::{Action, Color, Game, Opening, Rules, Save, Setup};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

use crate::generate::{Input, on_every_size, script};
use crate::openings::renju_with;
use crate::play::{place, played, played_under, point, recording, sized};
use crate::saves::through_both_formats;

fn crosses<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    through_both_formats(&value)
        .iter()
        .for_each(|copy| assert_eq!(*copy, value));
}

#[test]
fn what_a_game_gives_crosses_the_wire() {
    on_every_size(script, |(mut game, inputs)| {
        for input in inputs.iter().take(inputs.len() % 30) {
            match input.clone() {
                Input::Act(_, action) => crosses(game.check(action)),
                Input::Edit(edit) => crosses(game.clone().edit(edit)),
                Input::ActWith(action, edits) => crosses(game.clone().apply_with(action, edits)),
            }
            crosses(input.feed(&mut game));
        }
        crosses((
            game.rules().clone(),
            game.to_setup(),
            game.stage(),
            game.view(),
        ));
    });
}

#[test]
fn a_servers_errors_and_a_strength_cross_the_wire() {
    #[cfg(feature = "bot")]
    gomoku_core::Strength::all().for_each(crosses);
    crosses(Rules::preset("go"));
    crosses(Rules::renju().to_builder().size(4).build());
    crosses(Game::with_setup(
        sized(5),
        Setup::new().stone(point("h8"), Color::Black),
    ));
    crosses(recording("h8").replay().verify(&played("")).unwrap_err());
    let newer: Save = serde_json::from_value(json!({"gomoku-save-9": 0})).unwrap();
    crosses(Game::try_from(newer));
}

#[test]
fn a_setup_is_short_to_write_by_hand() {
    let setup = json!({"stones": [["h8", "Black"]], "to_move": "White"});
    let game = Game::with_setup(Rules::freestyle(), serde_json::from_value(setup).unwrap());
    assert_eq!(game.unwrap().view().board(), played("h8").board());
    assert!(serde_json::from_value::<Setup>(json!({"tomove": "White"})).is_err());
}

#[test]
fn the_turns_of_a_setups_opening_must_lead_to_its_board() {
    let rules = renju_with(Opening::Swap2);
    let mut setup = json!(played_under(rules.clone(), "h8h9").to_setup());
    for action in [place("a1"), Action::Resign] {
        setup["unfinished"]["actions"][1] = json!(action);
        let refused = Game::with_setup(
            rules.clone(),
            serde_json::from_value(setup.clone()).unwrap(),
        );
        assert!(matches!(refused, Err(SetupError::Opening { .. })));
    }
}
