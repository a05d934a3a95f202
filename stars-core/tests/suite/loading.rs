//! Each way in which a save or a replay can be wrong.

use serde_json::{Value, json};
use stars_core::{
    Cell, Game, LoadError, Playback, PlaybackError, Recorder, Replay, Rules, RulesError, Save,
    SavedReplay, SetupError, VerifyError,
};

use crate::fixtures::{game, game_with, lenient, pop, presets, recording};
use crate::golden::varied_recording;

/// Sets values by their paths. A stored form leaves out fields that have their old values.
fn changed(mut value: Value, root: &str, changes: &[(&str, Value)]) -> Value {
    for (path, new) in changes {
        let start = value.pointer_mut(root).unwrap();
        *path
            .split('/')
            .fold(start, |value, key| match key.parse::<usize>() {
                Ok(index) => &mut value[index],
                Err(_) => &mut value[key],
            }) = new.clone();
    }
    value
}

/// The error of a changed save, which must also be that of a replay that starts from it.
fn refusal(changes: &[(&str, Value)]) -> LoadError {
    let good = Recorder::new(game("ABC/AAC"));
    let save = changed(json!(good.game()), "/stars-save-2", changes);
    let replay = changed(json!(good.replay()), "/stars-replay-2/start", changes);
    let save: Save = serde_json::from_value(save).unwrap();
    let replay: SavedReplay = serde_json::from_value(replay).unwrap();
    let error = Game::try_from(save).unwrap_err();
    assert_eq!(Replay::try_from(replay), Err(error.clone()));
    error
}

macro_rules! assert_refused {
    ($($pointer:literal: $value:tt),+ => $error:pat) => {
        let error = refusal(&[$(($pointer, json!($value))),+]);
        assert!(matches!(error, $error), "{error:?}");
    };
}

#[test]
fn each_broken_invariant_has_its_error() {
    use LoadError::{Clock, MovesLeft, NoMove, PauseNotAllowed, Rules, Setup, Status};
    assert_refused!("state/board/1": "A.C" => Setup(SetupError::FloatingTile { .. }));
    assert_refused!("state/board/0": "A.C" => Setup(SetupError::EmptyCell { .. }));
    assert_refused!("state/board/0": "AIC" => Setup(SetupError::UnknownKind { .. }));
    assert_refused!("rules/width": 4 => Setup(SetupError::WrongSize { .. }));
    assert_refused!("rules/width": 33 => Rules(RulesError::Size { .. }));
    assert_refused!("rules/kinds": 10 => Rules(RulesError::Kinds { .. }));
    assert_refused!("rules/min_group": 7 => Rules(RulesError::MinGroup { .. }));
    assert_refused!("state/board/0": "BBC" => NoMove);
    assert_refused!("state/time_left": null => Clock);
    assert_refused!("rules/time_limit": null => Clock);
    assert_refused!("state/time_left": "0s" => Clock);
    assert_refused!("state/status": {"Over": "TimeUp"} => Clock);
    assert_refused!("state/status": "Paused", "rules/allow_pause": false => PauseNotAllowed);
    assert_refused!("state/level": 0 => Setup(SetupError::NoSuchLevel { .. }));
    assert_refused!("state/level": 2 => Setup(SetupError::NoSuchLevel { .. }));
    assert_refused!("state/moves_left": 3 => MovesLeft);
    assert_refused!("rules/move_limit": 3 => MovesLeft);
    assert_refused!("rules/move_limit": 3, "state/moves_left": 0 => Status);
    assert_refused!("rules/refill": false, "state/board/0": "BBC" => Status);
    assert_refused!("rules/refill": false, "state/board/0": "BBC", "state/status": {"Over": "Cleared"} => Status);
    assert_refused!("rules/refill": false, "state/board/0": "BBC", "state/status": "LevelFinished" => Status);
    assert_refused!("state/status": {"Over": "NoMoves"} => Status);
    assert_refused!("state/status": {"Over": "TargetMissed"} => Status);
    assert_refused!("rules/scoring": {"Table": []} => Rules(RulesError::TableLength { .. }));
}

#[test]
fn the_moves_to_undo_are_checked_too() {
    let mut good = game_with(Rules::samegame().to_builder().move_limit(5), "AABBA", 1);
    good.apply(pop(2, 0)).unwrap();
    let load = |pointer, value| {
        let save = changed(json!(good), "/stars-save-2", &[(pointer, value)]);
        Game::try_from(serde_json::from_value::<Save>(save).unwrap())
    };
    for (pointer, value) in [
        ("rules/allow_undo", json!(false)),
        ("history/0/board/0", json!("ABABA")),
        ("history/0/moves_left", json!(0)),
        ("history/0/moves_left", json!(null)),
    ] {
        assert_eq!(load(pointer, value), Err(LoadError::History), "{pointer}");
    }
    for row in ["AA", "AA.BB", "AAIII"] {
        assert!(matches!(
            load("history/0/board/0", json!(row)),
            Err(LoadError::Setup(_))
        ));
    }
    assert_ne!(
        load("history/0/board/0", json!("AACCA"))
            .unwrap()
            .checksum(),
        good.checksum()
    );
}

#[test]
fn a_replay_with_an_overlong_edit_is_not_read() {
    let good = json!(recording(game("AAA"), 1).replay());
    let loads = |cells| {
        let edit = [(
            "inputs/0/1",
            json!({"Edit": {"RemoveTiles": vec![Cell::new(0, 0); cells]}}),
        )];
        serde_json::from_value::<Replay>(changed(good.clone(), "/stars-replay-2", &edit)).is_ok()
    };
    assert_eq!([1024, 1025].map(loads), [true, false]);
}

#[test]
fn a_newer_version_and_another_kind_of_file_are_named() {
    let newer = |error| matches!(error, LoadError::NewerVersion { version: 99, .. });
    let save: Save = serde_json::from_value(json!({"stars-save-99": [1]})).unwrap();
    assert!(newer(Game::try_from(save).unwrap_err()));
    let replay: SavedReplay = postcard::from_bytes(b"\x01\x0fstars-replay-99\x01\xf6").unwrap();
    assert!(newer(Replay::try_from(replay).unwrap_err()));
    let error = serde_json::from_value::<Replay>(json!(game("AAA"))).unwrap_err();
    assert!(
        error.to_string().contains("found `stars-save-2`"),
        "{error}"
    );
}

#[test]
fn every_truncation_fails() {
    fn check<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) {
        let (text, bytes) = (
            serde_json::to_vec(value).unwrap(),
            postcard::to_stdvec(value).unwrap(),
        );
        assert!((0..text.len()).all(|end| serde_json::from_slice::<T>(&text[..end]).is_err()));
        assert!((0..bytes.len()).all(|end| postcard::from_bytes::<T>(&bytes[..end]).is_err()));
    }
    for recorder in presets().map(varied_recording) {
        check(recorder.game());
        check(recorder.replay());
    }
}

#[test]
fn a_huge_length_anywhere_reserves_nothing() {
    for recorder in presets().map(varied_recording) {
        let good = postcard::to_stdvec(recorder.replay()).unwrap();
        for length in [1_u64 << 19, 1 << 31, u64::MAX] {
            let length = postcard::to_stdvec(&length).unwrap();
            for place in 0..good.len() {
                let bytes = [&good[..place], &length, &good[place + 1..]].concat();
                let used =
                    allocation_counter::measure(|| drop(postcard::from_bytes::<Replay>(&bytes)));
                assert!(used.bytes_max < 32_000, "{used:?} at byte {place}");
            }
        }
    }
}

#[test]
fn a_forged_replay_loads_and_stops_at_the_forgery() {
    let start = Game::new(Rules::timed(), 7);
    let good = recording(start.clone(), 100).into_replay();
    let sooner = |path: &str| {
        json!(
            json!(good)["stars-replay-2"]
                .pointer(path)
                .unwrap()
                .as_u64()
                .unwrap()
                - 1
        )
    };
    for (pointer, value, inputs, refused) in [
        ("checksums/63", json!("1"), 64, false),
        ("inputs/70/0", sooner("/inputs/70/0"), 71, false),
        ("inputs/70/1", json!({"Action": "Resume"}), 70, true),
        ("end_checksum", json!("1"), 100, false),
        ("held_for/0", json!(1_000_000_000_000_u64), 100, true),
    ] {
        let forged = changed(json!(good), "/stars-replay-2", &[(pointer, value)]);
        let forged: Replay = serde_json::from_value(forged).unwrap();
        let mut playback = Playback::new(forged.clone());
        let error = playback.seek(forged.end()).unwrap_err();
        let found = match error {
            PlaybackError::Refused { position, .. } => (position.inputs(), true),
            PlaybackError::Diverged { position, .. } => (position.inputs(), false),
            _ => panic!("{error}"),
        };
        assert_eq!(found, (inputs, refused), "{pointer}");
        assert!(!playback.is_finished());
        if pointer.contains("checksum") {
            assert_eq!(forged.first_difference(&good), Some(playback.position()));
        }
        assert_eq!(playback.step(), Err(error.clone()));
        assert_eq!(
            forged.verify_with(&start, lenient()),
            Err(VerifyError::Playback(error))
        );
        assert_eq!(playback.seek(good.after_inputs(inputs - 1)), Ok(()));
    }
}
