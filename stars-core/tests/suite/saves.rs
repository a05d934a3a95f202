//! Whatever play produces is stored and loads equal, and whatever loads can be played on.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use stars_core::{Game, Playback, Recorder, Replay};

use crate::generate::{Script, config, script};

pub fn through_postcard<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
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
type Mutation = (Index, Value, u8);

fn mutations() -> impl Strategy<Value = Vec<Mutation>> {
    let odd = json!([null, true, false, -1, 255, 1024, 999_999_999, u32::MAX, u64::MAX, [], "", "0",
        "Paused", "Playing", "TimeUp", {"Ended": "Won"}, "Pause", "A", "Cleared", "LevelFinished", "Undo",
        "Off", "Shuffle", "..", {"secs": 0, "nanos": 0}]);
    let value = prop_oneof![
        (0..34).prop_map(Value::from),
        select(odd.as_array().unwrap().clone())
    ];
    vec((any::<Index>(), value, any::<u8>()), 40)
}

/// Each mutant of `good` that loads.
fn mutants<T: Serialize + DeserializeOwned>(good: &T, mutations: &[Mutation]) -> Vec<T> {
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
    fn a_replay_loads_equal(script in script()) {
        let replay = script.record().into_replay();
        prop_assert_eq!(&through_json(&replay), &replay);
        prop_assert_eq!(&through_postcard(&replay), &replay);
        prop_assert_eq!(through_json(&replay.end()), replay.end());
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
            let verified = replay.verify(replay.start(), u64::MAX);
            let mut playback = Playback::new(replay.clone());
            prop_assert_eq!(playback.advance(Duration::MAX).is_ok(), verified.is_ok());
            prop_assert_eq!(playback.is_finished(), verified.is_ok());
            if replay.truncate(good.at_time(good.end().time() / 2)).is_ok() {
                play_on(Recorder::resume(replay).unwrap().game().clone(), &script);
            }
        }
    }
}
