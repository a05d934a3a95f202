//! A damaged save or replay is refused, or can be played on.

use allocation_counter::measure;
use gomoku_core::{Game, Playback, Position, Recorder, Replay};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use crate::generate::{on_every_size, recorded, script};
use crate::golden::scripted;
use crate::play::presets;
use crate::saves::through_both_formats;
use crate::verify::lenient;

/// The pointers to `value` and to everything in it.
fn pointers(value: &Value, pointer: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Array(items) => (0..)
            .map(|index: u32| index.to_string())
            .zip(items)
            .collect(),
        Value::Object(fields) => fields.keys().cloned().zip(fields.values()).collect(),
        _ => Vec::new(),
    };
    let below = children
        .iter()
        .flat_map(|(key, child)| pointers(child, format!("{pointer}/{key}")));
    below.chain([pointer.clone()]).collect()
}

/// Another value of the same shape where there is one, so that the loader gets to judge it.
fn mutate(value: &mut Value, choice: Index) {
    match value {
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) => *value = json!(choice.get(&[0, 4, 5, 15, 26, 27, 255, u64::MAX])),
        Value::Array(items) if !items.is_empty() => {
            items.swap_remove(choice.index(items.len()));
        }
        Value::String(row) if row.contains('.') => *row = row.replacen('.', "X", choice.index(6)),
        Value::String(_) => {
            *value = json!(choice.get(&["a1", "c3", "z26", "White", "Second", "Resign", "0"]));
        }
        _ => *value = Value::Null,
    }
}

/// What still loads when each piece of damage is done to the JSON, and to the bytes.
fn survivors<T: Serialize + DeserializeOwned>(good: &T, damage: &[(Index, Index)]) -> Vec<T> {
    let json = serde_json::to_value(good).unwrap();
    let bytes = postcard::to_stdvec(good).unwrap();
    let pointers = pointers(&json, String::new());
    let loaded = damage.iter().flat_map(|&(place, choice)| {
        let (mut json, mut bytes) = (json.clone(), bytes.clone());
        mutate(
            json.pointer_mut(place.get::<String>(&pointers)).unwrap(),
            choice,
        );
        *place.get_mut(&mut bytes) = *choice.get(&[0, 1, 2, 3, 5, 26, b'X', 127, 255]);
        [
            serde_json::from_value(json).ok(),
            postcard::from_bytes(&bytes).ok(),
        ]
    });
    loaded.flatten().collect()
}

#[test]
fn whatever_loads_can_be_played_on() {
    on_every_size(
        |size| (script(size), vec(any::<(Index, Index)>(), 4)),
        |((start, inputs), damage)| {
            let recorder = recorded(&start, &inputs);
            let mut games = survivors(recorder.game(), &damage);
            for replay in survivors(recorder.replay(), &damage) {
                let verified = replay.verify_with(replay.start(), lenient());
                let mut playback = Playback::new(replay.clone());
                assert_eq!(playback.seek(replay.end()).is_ok(), verified.is_ok());
                assert_eq!(Recorder::resume(replay).is_ok(), verified.is_ok());
                games.push(playback.game().clone());
                playback.seek(Position::default()).ok();
                assert_eq!(playback.game(), playback.replay().start());
            }
            for mut game in games {
                for input in &inputs {
                    input.feed(&mut game);
                }
                assert_eq!(through_both_formats(&game), [game.clone(), game]);
            }
        },
    );
}

fn every_truncation_is_refused<T: Serialize + DeserializeOwned>(good: &T) {
    let json = serde_json::to_vec(good).unwrap();
    assert!((0..json.len()).all(|end| serde_json::from_slice::<T>(&json[..end]).is_err()));
    let bytes = postcard::to_stdvec(good).unwrap();
    assert!((0..bytes.len()).all(|end| postcard::from_bytes::<T>(&bytes[..end]).is_err()));
}

#[test]
fn a_truncated_file_is_refused() {
    for (_, rules) in presets() {
        let recorder = scripted(rules);
        every_truncation_is_refused::<Game>(recorder.game());
        every_truncation_is_refused::<Replay>(recorder.replay());
    }
}

/// Puts a huge number at every offset, and so in every length field.
fn no_length_reserves_memory<T: Serialize + DeserializeOwned>(good: &T) {
    let bytes = postcard::to_stdvec(good).unwrap();
    for length in [100_000, u64::from(u32::MAX), u64::MAX] {
        let length = postcard::to_stdvec(&length).unwrap();
        for offset in 0..bytes.len() {
            let forged = [&bytes[..offset], &length, &bytes[offset + 1..]].concat();
            let memory = measure(|| drop(postcard::from_bytes::<T>(&forged)));
            assert!(memory.bytes_max < 32 << 10, "offset {offset}: {memory:?}");
        }
    }
}

#[test]
fn a_huge_length_reserves_nothing() {
    for (_, rules) in presets() {
        let recorder = scripted(rules);
        no_length_reserves_memory(recorder.game());
        no_length_reserves_memory(recorder.replay());
    }
}
