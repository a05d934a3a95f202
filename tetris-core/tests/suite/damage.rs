//! Damaged saves and replays fail to load, or play on without a panic.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tetris_core::game::Holes;
use tetris_core::{Game, Playback, Replay, Step};

use crate::generate::{config, games, rules};
use crate::stored::{anything, presets, record, script, scripted, through_postcard};

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// What still loads after each of `faults`, made alone in the JSON and in the bytes of `value`.
pub fn survivors<T: Serialize + DeserializeOwned>(value: &T, faults: &[(Index, u64)]) -> Vec<T> {
    let json = serde_json::to_value(value).unwrap();
    let bytes = postcard::to_stdvec(value).unwrap();
    let damage = |&(place, number): &(Index, u64)| {
        let (mut json, mut bytes) = (json.clone(), bytes.clone());
        let mut leaves = leaves(&mut json);
        let leaf = place.get_mut(&mut leaves);
        **leaf = match leaf {
            Value::Bool(flag) => json!(!*flag),
            Value::String(text) if number % 2 == 0 => json!(text.replace('.', "#")),
            Value::String(_) => json!(number.to_string()),
            _ => json!(number),
        };
        *place.get_mut(&mut bytes) = number as u8;
        [
            serde_json::from_value(json).ok(),
            postcard::from_bytes(&bytes).ok(),
        ]
    };
    faults.iter().flat_map(damage).flatten().collect()
}

pub fn faults() -> impl Strategy<Value = Vec<(Index, u64)>> {
    let edges = select(vec![127, 255, 65_535, u32::MAX.into(), 1 << 39, u64::MAX]);
    prop::collection::vec(
        (any::<Index>(), prop_oneof![0..8_u64, 0..256_u64, edges]),
        8,
    )
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_damaged_save_that_loads_plays_on((start, steps) in games(rules()), faults in faults()) {
        let played = record(start.game(), steps.iter().take(20).map(Step::from));
        for game in survivors(played.game(), &faults) {
            let recorder = record(game, script());
            let game = recorder.game();
            prop_assert_eq!(&through_postcard(game), game);
            prop_assert!(game.to_string().contains("score"));
            prop_assert!(Game::with_setup(game.rules().clone(), game.to_setup(), 0).is_ok());
        }
    }

    #[test]
    fn a_damaged_replay_that_loads_plays_or_says_why_not(
        (start, steps) in games(rules()),
        faults in faults(),
    ) {
        let good = record(start.game(), steps.iter().map(Step::from)).into_replay();
        for replay in survivors(&good, &faults) {
            prop_assert_eq!(&through_postcard(&replay), &replay);
            prop_assert_eq!(replay.first_difference(&good).is_none(), replay == good);
            let verified = replay.verify_with(replay.start(), anything().work_limit(2000));
            let mut playback = Playback::new(replay);
            let played = (0..2000).try_for_each(|_| playback.step().map(drop));
            if let Ok(verified) = verified {
                prop_assert_eq!((played, playback.game()), (Ok(()), verified.game()));
            }
        }
    }
}

pub fn assert_no_part_loads<T: Serialize + DeserializeOwned>(value: &T) {
    let json = serde_json::to_vec(value).unwrap();
    assert!((0..json.len()).all(|end| serde_json::from_slice::<T>(&json[..end]).is_err()));
    let bytes = postcard::to_stdvec(value).unwrap();
    assert!((0..bytes.len()).all(|end| postcard::from_bytes::<T>(&bytes[..end]).is_err()));
}

#[test]
fn every_truncation_is_refused() {
    // The work is the square of a file's length, and other presets are stored in the same way.
    for (_, rules) in presets().take(4) {
        let recorder = scripted(rules);
        assert_no_part_loads(recorder.game());
        assert_no_part_loads(recorder.replay());
    }
}

#[test]
fn a_huge_length_field_reserves_nothing() {
    // A replay holds a save, so this reaches every length field of both.
    let good = include_bytes!("../golden/basic-replay.postcard");
    for length in [1000_u32, 4_000_000, u32::MAX] {
        let length = postcard::to_stdvec(&length).unwrap();
        for place in 0..good.len() {
            let bytes = [&good[..place], &length, &good[place + 1..]].concat();
            let used = allocation_counter::measure(|| drop(postcard::from_bytes::<Replay>(&bytes)));
            assert!(
                used.bytes_max < 16_000,
                "{} bytes at {place}",
                used.bytes_max
            );
        }
    }
}

#[test]
fn holes_load_only_within_their_limits() {
    let load = |columns: &[u8]| serde_json::from_value::<Holes>(serde_json::json!(columns));
    assert!(load(&[15; 20]).unwrap().iter().eq([15; 20]));
    assert_eq!(format!("{:?}", load(&[2, 0]).unwrap()), "[2, 0]");
    assert!(load(&[0; 21]).is_err() && load(&[16]).is_err());
}
