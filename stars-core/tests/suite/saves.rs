//! Whatever play produces is stored and loads equal, and whatever loads can be played on.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use stars_core::{Action, Edit, Game, Playback, Recorder, Replay, Rules, Setup};

use crate::fixtures::lenient;
use crate::generate::{Script, config, script};

pub fn through_postcard<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
}

pub fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

pub fn travels<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(value: &T) {
    assert_eq!([&through_json(value), &through_postcard(value)], [value; 2]);
}

#[test]
fn the_errors_that_a_server_returns_travel() {
    let mut game = Game::new(Rules::samegame(), 7);
    travels(&game.apply(Action::Shuffle).unwrap_err());
    travels(&game.edit(Edit::AddTime(Duration::MAX)).unwrap_err());
    travels(&game.apply_with(Action::Undo, []).unwrap_err());
    travels(&Game::with_setup(Rules::timed(), Setup::new().level(0), 7).unwrap_err());
    travels(&Rules::preset("none").unwrap_err());
    travels(
        &Recorder::new(game.clone())
            .replay()
            .verify(&game)
            .unwrap_err(),
    );
    let save: stars_core::Save = serde_json::from_value(json!({"stars-save-9": 0})).unwrap();
    travels(&Game::try_from(save).unwrap_err());
}

/// The JSON pointer of every value within `value`.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields
            .iter()
            .map(|(key, child)| (key.clone(), child))
            .collect(),
        Value::Array(items) => (0..)
            .map(|index: u32| index.to_string())
            .zip(items)
            .collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(key, child)| {
        pointers(child)
            .into_iter()
            .map(move |rest| format!("/{key}{rest}"))
    });
    below.chain([String::new()]).collect()
}

/// A place, and what to put there in JSON and in postcard.
pub type Mutation = (Index, Value, u8);

pub fn mutations() -> impl Strategy<Value = Vec<Mutation>> {
    let odd = json!([null, true, false, -1, 255, 1024, 999_999_999, u32::MAX, u64::MAX, [], "", "0",
        "Paused", "Playing", "TimeUp", {"Over": "TimeUp"}, "Pause", "A", "Cleared", "LevelFinished", "Undo",
        "Off", "Shuffle", "..", {"secs": 0, "nanos": 0}]);
    let value = prop_oneof![
        (0..34).prop_map(Value::from),
        select(odd.as_array().unwrap().clone())
    ];
    vec((any::<Index>(), value, any::<u8>()), 40)
}

/// Each mutant of `good` that loads.
pub fn mutants<T: Serialize + DeserializeOwned>(good: &T, mutations: &[Mutation]) -> Vec<T> {
    let (json, bytes) = (json!(good), postcard::to_stdvec(good).unwrap());
    let pointers = pointers(&json);
    let load = |(place, value, byte): &Mutation| {
        let (mut json, mut bytes) = (json.clone(), bytes.clone());
        *json.pointer_mut(place.get::<String>(&pointers)).unwrap() = value.clone();
        *place.get_mut(&mut bytes) = *byte;
        [
            serde_json::from_value(json).ok(),
            postcard::from_bytes(&bytes).ok(),
        ]
    };
    mutations.iter().flat_map(load).flatten().collect()
}

fn play_on(mut game: Game, script: &Script) {
    for step in script.steps.iter().take(8) {
        step.input(&game).send(&mut game);
    }
    game.advance(Duration::MAX);
    assert_eq!(through_postcard(&game), game);
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_save_at_any_moment_loads_equal_and_goes_on_equal(script in script()) {
        for (input, turn) in script.play() {
            for mut loaded in [through_json(&turn.before), through_postcard(&turn.before)] {
                prop_assert_eq!(&loaded, &turn.before);
                prop_assert_eq!(&input.send(&mut loaded), &turn.events);
                prop_assert_eq!(loaded.checksum(), turn.after.checksum());
            }
        }
    }

    #[test]
    fn rules_setups_and_views_load_equal(script in script()) {
        travels(&script.rules);
        travels(&script.setup);
        travels(&script.record().game().view());
    }

    #[test]
    fn a_replay_loads_equal(script in script()) {
        let replay = script.record().into_replay();
        prop_assert_eq!(&through_json(&replay), &replay);
        prop_assert_eq!(&through_postcard(&replay), &replay);
        travels(&replay.end());
    }

    #[test]
    fn a_mutated_save_fails_or_plays_on(script in script(), mutations in mutations()) {
        for game in mutants(script.record().game(), &mutations) {
            play_on(game, &script);
        }
    }

    #[test]
    fn a_mutated_replay_fails_or_plays_on(script in script(), mutations in mutations()) {
        let good = script.record().into_replay();
        for mut replay in mutants::<Replay>(&good, &mutations) {
            prop_assert_eq!(replay.first_difference(&good).is_none(), replay == good);
            let verified = replay.verify_with(replay.start(), lenient());
            let mut playback = Playback::new(replay.clone());
            prop_assert_eq!(playback.advance(Duration::MAX).is_ok(), verified.is_ok());
            prop_assert_eq!(playback.is_finished(), verified.is_ok());
            if replay.truncate(good.at_time(good.end().time() / 2)).is_ok() {
                play_on(Recorder::resume(replay).unwrap().game().clone(), &script);
            }
        }
    }
}
