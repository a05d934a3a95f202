//! Saves, checksums and replays of matches.

use proptest::prelude::*;
use serde_json::json;
use tetris_core::{
    Action, Button, Edit, EndCause, Game, Input, LoadError, Match, MatchStatus, MatchStep,
    Playback, PlaybackError, Recorder, Replay, Rules, SavedMatch, SavedMatchReplay, Seat,
    VerifyError,
};

use crate::damage::{assert_no_part_loads, faults, survivors};
use crate::generate::config;
use crate::golden::{assert_golden, assert_recording, assert_variants};
use crate::stored::{altered, anything, through_json, through_postcard};
use crate::versus::{duel, recorder, scripts};
use Seat::{First, Second};

/// It ends with garbage risen, garbage waiting and a key held. The golden files depend on it.
fn script() -> [MatchStep; 8] {
    let ticks = |inputs: [Input; 2], count| MatchStep::Ticks { inputs, count };
    [
        ticks([Button::HardDrop.into(), Button::Left.into()], 20),
        MatchStep::Action(Second, Action::HardDrop),
        MatchStep::Action(First, Action::Pause),
        MatchStep::Edit(Second, Edit::AddScore(50)),
        MatchStep::Action(Second, Action::Resume),
        ticks([Input::NONE; 2], 250),
        MatchStep::Action(First, Action::HardDrop),
        ticks([Button::Hold.into(), Button::Right.into()], 3),
    ]
}

fn play(mut recorder: Recorder<Match>, steps: &[MatchStep]) -> Recorder<Match> {
    for step in steps {
        let _ = recorder.play(step);
    }
    recorder
}

fn scripted() -> Recorder<Match> {
    play(Recorder::new(duel(Rules::guideline(), [3, 1])), &script())
}

#[test]
fn golden_files() {
    let recorder = scripted();
    assert_eq!(Vec::from_iter(recorder.replay().steps()), script());
    assert_eq!(recorder.game().game(Second).incoming_lines(), 1);
    assert_recording("match", recorder.game(), recorder.replay());
    assert_golden("match.txt", format!("{}\n", recorder.game()).as_bytes());
    assert_variants("match-steps.txt", &script());
    use MatchStatus::{Draw, Paused, Playing, Won};
    assert_variants(
        "match-statuses.txt",
        &[Playing, Paused, Won(First), Won(Second), Draw],
    );
}

#[test]
fn the_checksum_covers_each_game_in_its_place() {
    let sums =
        [[1, 1], [1, 2], [2, 1], [2, 2]].map(|wells| duel(Rules::guideline(), wells).checksum());
    assert_eq!(std::collections::BTreeSet::from(sums).len(), sums.len());
}

#[test]
fn games_that_do_not_belong_together_are_refused() {
    let load = |two: &Game| {
        let body = json!(two)["tetris-save-2"]["state"].take();
        let save = altered(&Match::new(Rules::guideline(), 1), "/games/1", body);
        Match::try_from(serde_json::from_value::<SavedMatch>(save).unwrap())
    };
    let [fresh, mut later, mut over, mut paused] =
        [(); 4].map(|()| Game::new(Rules::guideline(), 1));
    later.tick(Input::NONE);
    over.edit(Edit::End(EndCause::Lost)).unwrap();
    paused.apply(Action::Pause).unwrap();
    assert!(load(&fresh).is_ok());
    for (two, name) in [(later, "ticks"), (over, "stage"), (paused, "paused")] {
        assert!(matches!(load(&two), Err(LoadError::OutOfRange { field, .. }) if field == name));
    }
}

#[test]
fn other_kinds_versions_and_truncations_are_refused() {
    let recorder = scripted();
    assert!(serde_json::from_value::<Game>(json!(recorder.game())).is_err());
    assert!(serde_json::from_value::<Match>(json!(recorder.replay())).is_err());
    assert!(serde_json::from_value::<Replay>(json!(recorder.replay())).is_err());
    let newer = json!({"tetris-match-replay-90": {}});
    let loaded = Replay::try_from(serde_json::from_value::<SavedMatchReplay>(newer).unwrap());
    assert!(matches!(
        loaded,
        Err(LoadError::NewerVersion { version: 90, .. })
    ));
    assert_no_part_loads(recorder.game());
    assert_no_part_loads(recorder.replay());
}

#[test]
fn verifying_refuses_a_pause_and_finds_a_changed_input() {
    let replay = scripted().into_replay();
    let refusal = replay.verify(replay.start());
    assert!(matches!(refusal, Err(VerifyError::Pause { position, .. }) if position.ticks() == 20));
    let forged: Replay<Match> =
        serde_json::from_value(altered(&replay, "/held/0/1", json!([]))).unwrap();
    assert!(matches!(
        forged.verify_with(replay.start(), anything()),
        Err(VerifyError::Playback(PlaybackError::Diverged { .. }))
    ));
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_match_loads_equal_and_replays((rules, setups, seed, steps) in scripts()) {
        let (early, late) = steps.split_at(steps.len() / 2);
        let half = play(recorder(&rules, setups, seed), early);
        let (snapshot, position) = (through_json(half.game()), half.position());
        let whole = play(half, late);
        prop_assert_eq!(&through_postcard(whole.game()), whole.game());

        let rolled_back = play(Recorder::new(snapshot.clone()), late);
        prop_assert_eq!(rolled_back.game().checksum(), whole.game().checksum());

        let mut playback = Playback::new(through_postcard(whole.replay()));
        playback.seek(whole.position())?;
        prop_assert_eq!(playback.game(), whole.game());
        playback.seek(position)?;
        prop_assert_eq!(playback.game(), &snapshot);
    }

    #[test]
    fn damaged_files_that_load_play_on(faults in faults()) {
        let good = scripted();
        for loaded in survivors(good.game(), &faults) {
            let played = play(Recorder::new(loaded), &script());
            prop_assert_eq!(&through_postcard(played.game()), played.game());
        }
        for replay in survivors(good.replay(), &faults) {
            if let Ok(verified) = replay.verify_with(good.replay().start(), anything().work_limit(4000)) {
                prop_assert_eq!(verified.game(), good.game());
            }
        }
    }
}
