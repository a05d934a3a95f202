//! Replays in JSON and in postcard, sound and forged.

use gomoku_core::game::EditError;
use gomoku_core::replay::{PlaybackError, VerifyError};
use gomoku_core::{
    Action, ActionError, Game, LoadError, Playback, Policy, Position, Recorder, Replay, SavedReplay,
};
use serde_json::{Value, json};

use crate::generate::{on_every_size, recorded, script};
use crate::play::{place, played, recording, set};
use crate::saves::through_both_formats;

fn sample() -> Replay {
    recording("h8h9i8i9").into_replay()
}

fn load_with(path: &str, value: Value) -> Result<Replay, LoadError> {
    let mut stored = serde_json::to_value(sample()).unwrap();
    *stored["gomoku-replay-2"].pointer_mut(path).unwrap() = value;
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
        let (mut game, mut stored) = (
            start,
            stored["gomoku-replay-2"]["checksums"]
                .as_array()
                .unwrap()
                .iter(),
        );
        for input in inputs {
            if input.feed(&mut game).is_some() {
                assert_eq!(stored.next(), Some(&json!(game.checksum().to_string())));
            }
        }
        let mut playback = Playback::new(replay);
        while playback.step().unwrap().is_some() {}
        assert!(playback.is_finished());
    });
}

#[test]
fn a_playback_whose_last_step_diverges_is_not_finished() {
    let forged = load_with("/end_checksum", json!("7")).unwrap();
    let mut playback = Playback::new(forged.clone());
    playback.seek(forged.end()).unwrap_err();
    assert_eq!(playback.position(), forged.end());
    assert!(!playback.is_finished());
}

#[test]
fn a_wrong_checksum_is_found_at_its_step() {
    let forged = load_with("/checksums/2", json!("7")).unwrap();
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
        forged.verify(&played("")),
        Err(VerifyError::Playback(error.clone()))
    );
    assert_eq!(Recorder::resume(forged).unwrap_err(), error);
}

#[test]
fn a_refused_step_loads_and_stops_playback_before_it() {
    let forged = load_with("/inputs/1/1/Action/Place", json!("h8")).unwrap();
    let too_long = forged.verify_with(&played(""), Policy::new().work_limit(3));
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
        load_with("/start/rules", json!({"size": 4})),
        Err(LoadError::Rules(_))
    ));
    let newer: [SavedReplay; 2] = [
        serde_json::from_value(json!({"gomoku-replay-9": []})).unwrap(),
        postcard::from_bytes(b"\x01\x0fgomoku-replay-9\x01\xff").unwrap(),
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
        "expected `gomoku-replay-2`, found `gomoku-save-2`"
    );
    assert!(postcard::from_bytes::<Game>(&postcard::to_stdvec(&sample()).unwrap()).is_err());
}

#[test]
fn a_full_recorder_refuses_and_its_replay_loads() {
    let mut recorder = Recorder::new(Game::new(crate::play::sized(5)));
    let actions = [place("c3"), Action::Undo].into_iter().cycle();
    for action in actions.take(Replay::MAX_STEPS) {
        recorder.apply(action).unwrap();
    }
    assert!(recorder.is_full());
    assert_eq!(recorder.apply(place("a1")), Err(ActionError::ReplayFull));
    assert_eq!(recorder.edit(set("a1", None)), Err(EditError::ReplayFull));
    assert!(recorder.game().history().is_empty());

    let bytes = postcard::to_stdvec(recorder.replay()).unwrap();
    let loaded: Replay = postcard::from_bytes(&bytes).unwrap();
    assert!(loaded == *recorder.replay());
    assert!(matches!(
        Recorder::resume(loaded),
        Err(PlaybackError::TooMuchWork { .. })
    ));
}

#[test]
fn an_undo_by_a_seat_in_format_1_plays_as_recorded() {
    let text = std::fs::read_to_string(crate::golden::path_of("freestyle-replay.json")).unwrap();
    let mut stored: Value = serde_json::from_str(&text).unwrap();
    let step = &mut stored["gomoku-replay-1"]["steps"][5]["step"];
    assert_eq!(*step, json!({"Action": "Undo"}));
    *step = json!({"ActionAs": ["First", "Undo"]});
    let replay = serde_json::from_value(stored).unwrap();
    assert!(Recorder::resume(replay).unwrap().game().is_over());
}

#[test]
fn positions_read_as_format_1_wrote_them_and_keep_a_time() {
    let mut recorder = Recorder::new(Game::new(gomoku_core::Rules::freestyle()));
    recorder
        .apply(Action::Place("h8".parse().unwrap()))
        .unwrap();
    let untimed = recorder.position();
    assert_eq!(postcard::from_bytes(&[1, 9]), Ok((untimed, 9u8)));
    assert_eq!(serde_json::from_str(r#"{"inputs":1}"#).ok(), Some(untimed));

    recorder.advance(std::time::Duration::from_millis(1500));
    let both = [recorder.position(), untimed];
    assert_ne!(both[0], both[1]);
    assert_eq!(
        postcard::from_bytes(&postcard::to_stdvec(&both).unwrap()),
        Ok(both)
    );
    assert_eq!(
        serde_json::from_str(&serde_json::to_string(&both).unwrap()).ok(),
        Some(both)
    );
}
