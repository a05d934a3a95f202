//! Recording, playback and seeking, against plain play.

use std::time::Duration;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use stars_core::{
    Action, ActionError, Edit, EditError, Event, Game, Playback, Position, Recorder, Replay, Rules,
    Step,
};

use crate::fixtures::{hinted, lenient, millis, pop, presets, recording, sized};
use crate::generate::{Input, Script, config, script};

/// Each point that a recorder passes, with its game.
fn points(script: &Script) -> Vec<(Position, Game)> {
    let mut recorder = Recorder::new(script.start());
    let mut points = vec![(recorder.position(), script.start())];
    for (input, turn) in script.play() {
        let _ = recorder.play(&input.to_step());
        assert_eq!(recorder.game(), &turn.after);
        points.push((recorder.position(), turn.after));
    }
    points
}

fn played_events(script: &Script) -> Vec<Event> {
    script
        .play()
        .filter_map(|(_, turn)| turn.events)
        .flatten()
        .collect()
}

fn replay_of(steps: &[Step]) -> Replay {
    let mut recorder = Recorder::new(Game::new(Rules::timed(), 7));
    for step in steps {
        recorder.play(step).unwrap();
    }
    recorder.into_replay()
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn playback_gives_the_same_events_and_game(script in script()) {
        let recorder = script.record();
        let mut playback = Playback::new(recorder.replay().clone());
        let steps: Vec<_> = std::iter::from_fn(|| playback.step().unwrap()).collect();
        prop_assert_eq!(steps.len(), recorder.replay().steps().count());
        prop_assert_eq!(steps.into_iter().flatten().collect::<Vec<_>>(), played_events(&script));
        prop_assert!(playback.is_finished());
        prop_assert_eq!(playback.game(), recorder.game());
    }

    #[test]
    fn playback_in_real_time_does_not_depend_on_the_frames(
        script in script(),
        frames in vec(0..900_u64, 0..30),
    ) {
        let replay = script.record().into_replay();
        // No step is longer than one such frame.
        let longest = vec![Duration::MAX; replay.steps().count()];
        let (mut playback, mut sought) = (Playback::new(replay.clone()), Playback::new(replay));
        let (mut events, mut time) = (Vec::new(), Duration::ZERO);
        for frame in frames.into_iter().map(millis) {
            events.extend(playback.advance(frame).unwrap());
            time += frame;
            sought.seek(sought.replay().at_time(time)).unwrap();
            prop_assert_eq!(playback.position().time(), time.min(playback.replay().end().time()));
            prop_assert_eq!(playback.game(), sought.game());
        }
        for frame in longest {
            events.extend(playback.advance(frame).unwrap());
        }
        prop_assert!(playback.is_finished());
        prop_assert_eq!(events, played_events(&script));
    }

    #[test]
    fn seeking_reaches_any_point_in_any_order(script in script(), picks in vec(any::<Index>(), 12)) {
        let points = points(&script);
        prop_assert!(points.is_sorted_by_key(|(position, _)| position));
        let mut playback = Playback::new(script.record().into_replay());
        for pick in picks {
            let (position, game) = pick.get(&points);
            playback.seek(*position).unwrap();
            prop_assert_eq!((playback.position(), playback.game()), (*position, game));
        }
    }

    #[test]
    fn a_cut_replay_and_the_steps_since_make_the_whole(script in script(), pick: Index) {
        let (whole, points) = (script.record().into_replay(), points(&script));
        let (position, game) = pick.get(&points);
        let mut cut = whole.clone();
        cut.truncate(*position).unwrap();
        prop_assert_eq!(cut.first_difference(&whole), (cut != whole).then_some(*position));

        let mut recorder = Recorder::resume(cut).unwrap();
        prop_assert_eq!(recorder.game(), game);
        for step in whole.steps_since(*position) {
            recorder.play(&step).unwrap();
        }
        prop_assert_eq!(recorder.into_replay(), whole);
    }

    #[test]
    fn the_frame_rate_changes_neither_game_nor_replay(script in script(), frames in 2..20_u32) {
        let mut cut = Recorder::new(script.start());
        for (input, turn) in script.play() {
            if let Input::Time(elapsed) = input {
                let frame = elapsed / frames;
                (0..frames).for_each(|_| drop(cut.advance(frame)));
                cut.advance(elapsed - frame * frames);
            } else {
                let _ = cut.play(&input.to_step());
            }
            prop_assert_eq!(cut.game(), &turn.after);
        }
        prop_assert_eq!(cut.into_replay(), script.record().into_replay());
    }
}

#[test]
fn seeking_crosses_keyframes_in_both_directions() {
    for rules in presets() {
        let start = Game::new(rules, 3);
        let replay = recording(start.clone(), 200).into_replay();
        let mut playback = Playback::new(replay.clone());
        for inputs in [130, 64, 63, 200, 0, 129, 128, 65] {
            playback.seek(replay.after_inputs(inputs)).unwrap();
            assert_eq!(playback.game(), recording(start.clone(), inputs).game());
        }
    }
}

#[test]
fn a_seek_does_not_start_over_and_memory_is_linear() {
    let measure = |turns| {
        let replay = recording(Game::new(Rules::timed(), 3), turns).into_replay();
        let mut playback = Playback::new(replay.clone());
        let whole = allocation_counter::measure(|| playback.seek(replay.end()).unwrap());
        let near_end = replay.after_inputs(turns - 1);
        let back = allocation_counter::measure(|| playback.seek(near_end).unwrap());
        (whole, back)
    };
    let ((short, _), (long, back)) = (measure(200), measure(2_000));
    assert!(back.count_total * 20 < long.count_total);
    assert!(long.bytes_current < short.bytes_current * 20);
}

#[cfg(feature = "serde")]
#[test]
fn a_replay_longer_than_any_duration_keeps_its_exact_points() {
    let mut recorder = Recorder::new(Game::new(Rules::samegame(), 7));
    for _ in 0..40 {
        recorder.advance(Duration::MAX);
    }
    recorder.advance(Duration::from_nanos(1));
    let end = recorder.position();
    let nanos = (40 * Duration::MAX.as_nanos() + 1).to_string();
    assert_eq!(serde_json::json!(end)["nanos"], nanos);
    crate::saves::travels(&end);

    let mut playback = Playback::new(recorder.into_replay());
    for _ in 0..40 {
        playback.advance(Duration::MAX).unwrap();
    }
    assert!(!playback.is_finished());
    playback.advance(Duration::from_nanos(1)).unwrap();
    assert!(playback.is_finished());
}

#[test]
fn refusals_and_time_outside_play_are_left_out() {
    let mut recorder = Recorder::new(Game::new(Rules::timed(), 7));
    recorder.advance(millis(400));
    recorder.apply(pop(99, 0)).unwrap_err();
    recorder.advance(millis(600));
    recorder.apply(Action::Pause).unwrap();
    recorder.advance(millis(5_000));
    recorder.apply(Action::Resume).unwrap();
    recorder.advance(Duration::MAX);
    recorder.advance(Duration::MAX);
    let expected = [
        Step::Advance(millis(1_000)),
        Step::Action(Action::Pause),
        Step::Action(Action::Resume),
        Step::Advance(millis(59_000)),
    ];
    assert_eq!(recorder.replay().steps().collect::<Vec<_>>(), expected);
    assert_eq!(
        recorder.replay().after_inputs(u64::MAX),
        recorder.position()
    );
}

#[test]
fn a_planted_difference_is_found_where_it_is() {
    let wait = |count| Step::Advance(millis(count));
    let score = |points| Step::Edit(Edit::AddScore(points));
    let first = Step::Action(hinted(&Game::new(Rules::timed(), 7)));
    let steps = [first, wait(500), score(1), wait(300), score(2), wait(100)];
    let replay = replay_of(&steps);
    for (index, planted, expected) in [
        (1, wait(499), (1, 499)),
        (2, score(9), (1, 500)),
        (3, wait(301), (2, 800)),
        (4, score(9), (2, 800)),
        (5, score(9), (3, 800)),
    ] {
        let mut other = steps.clone();
        other[index] = planted;
        let other = replay_of(&other);
        let found = replay.first_difference(&other).unwrap();
        assert_eq!(
            (found.inputs(), found.time()),
            (expected.0, millis(expected.1))
        );
        assert_eq!(other.first_difference(&replay), Some(found));
    }
    let other_seed = Recorder::new(Game::new(Rules::timed(), 8)).into_replay();
    assert_eq!(
        replay.first_difference(&other_seed),
        Some(Position::default())
    );
}

#[test]
fn a_full_replay_stays_good_and_a_frame_of_it_stays_short() {
    let start = Game::new(sized(3, 1).build().unwrap(), 7);
    let mut recorder = Recorder::new(start.clone());
    for _ in 0..Replay::MAX_STEPS {
        recorder.edit(Edit::AddScore(1)).unwrap();
    }
    let most = Replay::MAX_STEPS as u64;
    assert_eq!(recorder.edit(Edit::AddScore(1)), Err(EditError::ReplayFull));
    assert_eq!(recorder.apply(Action::Pause), Err(ActionError::ReplayFull));
    assert_eq!(recorder.game().score(), most);

    let replay = recorder.into_replay();
    #[cfg(feature = "serde")]
    assert!(crate::saves::through_postcard(&replay) == replay);
    assert_eq!(
        replay
            .verify_with(&start, lenient())
            .unwrap()
            .game()
            .score(),
        most
    );
    let mut playback = Playback::new(replay);
    assert_eq!(playback.advance(Duration::MAX).unwrap().len(), 1024);
    assert_eq!(playback.advance(Duration::ZERO).unwrap().len(), 1024);
}
