use std::time::Duration;

use game_support::replay::{
    Full, Playback, PlaybackError, Policy, Position, Recording, Replay, VerifyError,
};
use game_support::save::{FormatError, Saved};

use crate::toy::{Clock, Refusal, Step, Toy};

fn record<T: Clock>(steps: impl IntoIterator<Item = Step<T>>) -> Recording<Toy<T>> {
    let mut recording = Recording::new(Toy::default());
    for step in steps {
        recording.play(&step).unwrap();
    }
    recording
}

fn counted<T: Clock>(gap: T) -> Vec<Step<T>> {
    (0..10)
        .flat_map(|_| [Step::Wait(false, gap), Step::Count])
        .collect()
}

fn plays_stores_and_cuts<T: Clock>(gap: T) {
    let recording = record(counted(gap));
    let replay = recording.replay();
    assert!(replay.steps().eq(counted(gap)));
    let json = serde_json::to_string(replay).unwrap();
    assert_eq!(
        &serde_json::from_str::<Replay<Toy<T>>>(&json).unwrap(),
        replay
    );
    let bytes = postcard::to_stdvec(replay).unwrap();
    assert_eq!(postcard::from_bytes(&bytes).as_ref(), Ok(replay));

    let mut playback = Playback::new(replay.clone());
    playback.seek(replay.end()).unwrap();
    assert_eq!(playback.game(), recording.game());
    let middle = replay.after_inputs(5);
    playback.seek(middle).unwrap();
    let mut again = Recording::take_over(playback).unwrap();
    assert_eq!(again.replay().first_difference(replay), Some(middle));
    for step in replay.steps_since(middle) {
        again.play(&step).unwrap();
    }
    assert_eq!(again.replay(), replay);
}

#[test]
fn replays_play_store_and_cut() {
    plays_stores_and_cuts(7_u16);
    plays_stores_and_cuts(Duration::from_millis(250));
    plays_stores_and_cuts(Duration::MAX);
}

#[test]
fn real_time_loses_no_fraction_of_a_tick() {
    let mut playback = Playback::new(record(counted(6_u16)).into_replay());
    let counts = (0..1000).map(|_| playback.advance(Duration::from_millis(1)).unwrap());
    let frames: Vec<_> = counts.zip(1..).filter(|&(count, _)| count > 0).collect();
    assert!(
        frames
            .into_iter()
            .eq((1..=10).map(|tenth| (1, tenth * 100)))
    );
    assert!(playback.is_finished());
}

#[test]
fn verify_passes_only_honest_finished_play() {
    let start = Toy::default();
    let verify = |steps: &[Step<u16>]| record(steps.to_vec()).replay().verify(&start);
    assert_eq!(
        verify(&counted(6)).unwrap().duration(),
        Duration::from_secs(1)
    );
    assert!(matches!(
        verify(&counted(3)),
        Err(VerifyError::TooFast { .. })
    ));
    assert!(matches!(
        verify(&counted(6)[..18]),
        Err(VerifyError::Unfinished { .. })
    ));
    assert!(matches!(
        verify(&[Step::Pause(true)]),
        Err(VerifyError::Pause { .. })
    ));

    let idle_then_instant = [&[Step::Wait(false, 6000)][..], &counted(0)].concat();
    let error = verify(&idle_then_instant).unwrap_err();
    assert!(matches!(error, VerifyError::TooFast { position, .. } if position.inputs() == 3));

    let edited = record::<u16>([Step::Add(4), Step::Add(6)]).into_replay();
    let up_to = |most| {
        Policy::new().allow_steps(move |_, step| matches!(*step, Step::Add(more) if more <= most))
    };
    assert!(matches!(
        edited.verify(&start),
        Err(VerifyError::Edit { .. })
    ));
    let error = edited.verify_with(&start, up_to(4)).unwrap_err();
    assert!(matches!(error, VerifyError::Edit { position, .. } if position.inputs() == 1));
    assert_eq!(
        edited.verify_with(&start, up_to(6)).unwrap().game().count,
        10
    );
}

#[test]
fn time_in_a_pause_is_refused() {
    let replay: Replay<Toy<Duration>> = serde_json::from_str(r#"{"toy-replay-1": 5}"#).unwrap();
    let error = Recording::resume(replay).unwrap_err();
    assert!(matches!(
        error,
        PlaybackError::Refused {
            cause: Refusal::Stopped,
            ..
        }
    ));
}

#[test]
fn a_seek_does_bounded_work_and_goes_on_when_asked_again() {
    let replay = record((0..3).map(|_| Step::Wait(true, u16::MAX))).into_replay();
    assert!(matches!(
        replay.verify(&Toy::default()),
        Err(VerifyError::TooMuchWork { .. })
    ));
    let mut playback = Playback::new(replay.clone());
    for call in 1..=2 {
        let error = playback.seek(replay.end()).unwrap_err();
        assert!(matches!(error, PlaybackError::TooMuchWork { .. }));
        assert_eq!(playback.position().ticks(), call << 16);
    }
    assert_eq!(playback.seek(replay.end()), Ok(()));
    assert_eq!(playback.seek(Position::default()), Ok(()));
    assert_eq!(playback.seek(replay.end()), Ok(()));
}

#[test]
fn a_full_recorder_refuses_and_changes_nothing() {
    let mut recording = record::<u16>(vec![Step::Count; 40]);
    let before = recording.replay().clone();
    assert_eq!(recording.play(&Step::Count), Err(Refusal::Full));
    assert_eq!(recording.play(&Step::Wait(true, 5)), Err(Refusal::Full));
    assert_eq!(recording.wait(&true, 1), Err(Full));
    assert_eq!((recording.replay(), recording.game().count), (&before, 40));
}

#[test]
fn a_newer_binary_value_is_skipped_whole() {
    let replay = record(counted(1_u16)).into_replay();
    let mut bytes = postcard::to_stdvec(&(&replay, 77_u8)).unwrap();
    let version = 1 + "toy-replay-2".len();
    bytes[version] = b'3';
    let (saved, after): (Saved<Replay<Toy<u16>>>, u8) = postcard::from_bytes(&bytes).unwrap();
    let newer = Refusal::Format(FormatError::NewerVersion(3));
    assert_eq!((Replay::try_from(saved), after), (Err(newer), 77));
}

#[test]
fn an_unknown_field_keeps_its_message_in_postcard() {
    let mut bytes = postcard::to_stdvec(record(counted(1_u16)).replay()).unwrap();
    let name = bytes.windows(6).position(|name| name == b"inputs").unwrap();
    bytes[name] = b'o';
    let saved: Saved<Replay<Toy<u16>>> = postcard::from_bytes(&bytes).unwrap();
    let error = Replay::try_from(saved).unwrap_err().to_string();
    assert!(error.contains("onputs"), "{error}");
}
