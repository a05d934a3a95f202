//! Replays in JSON and in postcard, sound and forged.

use gomoku_core::{
    Action, Game, LoadError, Playback, PlaybackError, Position, Recorder, Replay, SavedReplay,
    VerifyError,
};
use serde_json::{Value, json};

use crate::generate::{on_every_size, recorded, script};
use crate::play::{place, played, recording};
use crate::saves::through_both_formats;

fn sample() -> Replay {
    recording("h8h9i8i9").into_replay()
}

fn load_with(path: &str, value: Value) -> Result<Replay, LoadError> {
    let mut stored = serde_json::to_value(sample()).unwrap();
    *stored["gomoku-replay-1"].pointer_mut(path).unwrap() = value;
    Replay::try_from(serde_json::from_value::<SavedReplay>(stored).unwrap())
}

#[test]
fn a_replay_loads_equal_and_holds_the_checksum_of_each_game() {
    on_every_size(script, |(start, inputs)| {
        let replay = recorded(&start, &inputs).into_replay();
        assert_eq!(
            through_both_formats(&replay),
            [replay.clone(), replay.clone()]
        );
        assert_eq!(through_both_formats(&replay.end()), [replay.end(); 2]);

        let stored = serde_json::to_value(&replay).unwrap();
        let mut playback = Playback::new(replay);
        for step in stored["gomoku-replay-1"]["steps"].as_array().unwrap() {
            playback.step().unwrap();
            assert_eq!(step["checksum"], playback.game().checksum().to_string());
        }
        assert!(playback.is_finished());
    });
}

#[test]
fn a_playback_whose_last_step_diverges_is_not_finished() {
    let mut forged = load_with("/steps/2/checksum", json!("7")).unwrap();
    forged.truncate(forged.after_inputs(3)).unwrap();
    let mut playback = Playback::new(forged.clone());
    playback.seek(forged.end()).unwrap_err();
    assert_eq!(playback.position(), forged.end());
    assert!(!playback.is_finished());
}

#[test]
fn a_wrong_checksum_is_found_at_its_step() {
    let forged = load_with("/steps/2/checksum", json!("7")).unwrap();
    let third = forged.after_inputs(3);
    assert_eq!(forged.first_difference(&sample()), Some(third));

    let mut playback = Playback::new(forged.clone());
    let error = playback.seek(forged.end()).unwrap_err();
    let real = played("h8h9i8");
    assert!(matches!(
        error,
        PlaybackError::Diverged { position, expected: 7, found, .. }
            if position == third && found == real.checksum()
    ));
    assert_eq!(playback.game(), &real);
    assert_eq!(playback.step(), Err(error.clone()));
    assert_eq!(playback.seek(third), Err(error.clone()));
    playback.seek(Position::default()).unwrap();
    assert!(playback.step().is_ok());

    assert_eq!(
        forged.verify(&played(""), 4),
        Err(VerifyError::Playback(error.clone()))
    );
    assert_eq!(Recorder::resume(forged).unwrap_err(), error);
}

#[test]
fn a_refused_step_loads_and_stops_playback_before_it() {
    let forged = load_with("/steps/1/step/Action/Place", json!("h8")).unwrap();
    let too_long = forged.verify(&played(""), 3);
    assert!(
        matches!(too_long, Err(VerifyError::TooMuchWork { .. })),
        "work is checked first"
    );

    let mut playback = Playback::new(forged);
    let error = playback.seek(playback.replay().end()).unwrap_err();
    assert_eq!(
        error.to_string(),
        "the replay's step after input 1 is refused: h8 is occupied"
    );
    assert_eq!(playback.step(), Err(error.clone()));
    assert_eq!(playback.game(), &played("h8"));
}

#[test]
fn a_bad_start_a_newer_version_and_another_kind_of_file_are_refused() {
    assert!(matches!(
        load_with("/start/rules/size", json!(4)),
        Err(LoadError::Rules(_))
    ));
    let newer: [SavedReplay; 2] = [
        serde_json::from_value(json!({"gomoku-replay-9": []})).unwrap(),
        postcard::from_bytes(b"\x01\x0fgomoku-replay-9\xff").unwrap(),
    ];
    for saved in newer {
        assert!(matches!(
            Replay::try_from(saved),
            Err(LoadError::NewerVersion { version: 9, .. })
        ));
    }
    let save = serde_json::to_value(played("")).unwrap();
    assert_eq!(
        serde_json::from_value::<Replay>(save)
            .unwrap_err()
            .to_string(),
        "expected `gomoku-replay-1`, found `gomoku-save-1`"
    );
    assert!(postcard::from_bytes::<Game>(&postcard::to_stdvec(&sample()).unwrap()).is_err());
}

#[test]
fn a_full_recorder_plays_on_and_its_replay_is_the_longest_that_loads() {
    let mut recorder = recording("");
    let actions = [place("h8"), Action::Undo].into_iter().cycle();
    for action in actions.take(Replay::MAX_STEPS) {
        assert!(!recorder.is_full());
        recorder.apply(action).unwrap();
    }
    recorder.apply(place("a1")).unwrap();
    assert!(recorder.is_full());
    assert_eq!(recorder.game(), &played("a1"));
    assert_eq!(recorder.position().inputs(), Replay::MAX_STEPS as u64);

    let mut bytes = postcard::to_stdvec(recorder.replay()).unwrap();
    assert!(postcard::from_bytes::<Replay>(&bytes).unwrap() == *recorder.replay());

    // An empty replay ends with its count of steps, whose lowest seven bits come first.
    let count_at = postcard::to_stdvec(recording("").replay()).unwrap().len() - 1;
    bytes[count_at] += 1;
    let undo_and_checksum = bytes[bytes.len() - 10..].to_vec();
    bytes.extend(undo_and_checksum);
    assert_eq!(
        postcard::from_bytes::<SavedReplay>(&bytes).err(),
        Some(postcard::Error::SerdeDeCustom)
    );
}
