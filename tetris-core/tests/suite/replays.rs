//! Recording, playback and verification, held against plain play.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::json;
use tetris_core::{
    Action, ActionError, Button, Edit, EditError, Event, Game, Input, Piece, Playback,
    PlaybackError, Position, Recorder, Replay, Rules, Setup, Status, Step, StepError, TapLatch,
    TickClock, VerifyError,
};

use crate::generate::{self, BUTTONS, config, games, rules};
use crate::helpers::{basic, start, weightless};
use crate::stored::{
    altered, anything, presets, record, script, scripted, through_json, through_postcard, ticks,
};

/// Records `steps` beside a plain game, and gives every point with its game and its events.
fn history(
    mut game: Game,
    steps: &[generate::Step],
) -> (Replay, Vec<(Position, Game, Vec<Event>)>) {
    let mut recorder = Recorder::new(game.clone());
    let mut points = vec![(recorder.position(), game.clone(), vec![])];
    for step in steps {
        let frozen = matches!(step, generate::Step::Tick(_)) && game.status() != Status::Playing;
        let events = step.run(&mut game);
        let recorded = recorder.play(&step.into()).ok();
        assert_eq!(recorded.map(Vec::from_iter), events);
        if let Some(events) = events.filter(|_| !frozen) {
            points.push((recorder.position(), game.clone(), events));
        }
    }
    assert_eq!(recorder.game(), &game);
    (recorder.into_replay(), points)
}

fn with(replay: &Replay, pointer: &str, part: serde_json::Value) -> Replay {
    serde_json::from_value(altered(replay, pointer, part)).unwrap()
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn playback_passes_through_every_recorded_point((start, steps) in games(rules())) {
        let (replay, points) = history(start.game(), &steps);
        prop_assert_eq!(&through_json(&replay), &replay);
        let mut playback = Playback::new(through_postcard(&replay));
        let mut by_tick = playback.clone();
        for (position, game, events) in &points[1..] {
            prop_assert_eq!(&Vec::from_iter(playback.step()?.unwrap()), events);
            prop_assert_eq!((playback.position(), playback.game()), (*position, game));
            let named = [replay.at_tick(position.ticks()), replay.after_inputs(position.inputs())];
            prop_assert_eq!(named.iter().max(), Some(position));
        }
        prop_assert_eq!(playback.step(), Ok(None));
        let mut seen = vec![];
        while !by_tick.is_finished() {
            let next = replay.at_tick(by_tick.position().ticks() + 1);
            seen.extend(by_tick.tick()?);
            prop_assert_eq!(by_tick.position(), next);
        }
        prop_assert_eq!(seen, Vec::from_iter(points.into_iter().flat_map(|point| point.2)));
    }

    #[test]
    fn any_point_can_be_sought_cut_and_recorded_on(
        (start, steps) in games(rules()),
        choices in any::<[Index; 4]>(),
    ) {
        let (replay, points) = history(start.game(), &steps);
        let mut playback = Playback::new(replay.clone());
        for (position, game, _) in choices.map(|choice| choice.get(&points)) {
            playback.seek(*position)?;
            prop_assert_eq!(playback.game(), game);

            let mut cut = replay.clone();
            cut.truncate(*position)?;
            let difference = (*position < replay.end()).then_some(*position);
            prop_assert_eq!(cut.first_difference(&replay), difference);
            prop_assert_eq!(replay.first_difference(&cut), difference);

            let mut recorder = Recorder::resume(through_postcard(&cut))?;
            prop_assert_eq!(recorder.game(), game);
            for step in replay.steps_since(*position) {
                recorder.play(&step)?;
            }
            prop_assert_eq!(recorder.replay(), &replay);
        }
    }

    #[test]
    fn a_foreign_position_is_the_last_point_before_it(
        (start, steps) in games(rules()),
        ticks in prop_oneof![9 => 0..30_u64, 1 => Just(u64::MAX)],
        inputs in prop_oneof![9 => 0..20_u64, 1 => Just(u64::MAX)],
    ) {
        let (replay, points) = history(start.game(), &steps);
        let foreign: Position = serde_json::from_value(json!({"ticks": ticks, "inputs": inputs}))?;
        let mut playback = Playback::new(replay);
        playback.seek(foreign)?;
        let before = points.iter().map(|point| point.0).rfind(|&point| point <= foreign);
        prop_assert_eq!(Some(playback.position()), before);
    }

    #[test]
    fn the_frame_rate_does_not_matter(
        rules in rules(),
        keys in prop::collection::vec((0..400_000_u64, prop::sample::select(&BUTTONS), any::<bool>()), 0..40),
        frame in 1000..240_000_u64,
    ) {
        let play = |frame: u64| {
            let mut recorder = Recorder::new(Game::new(rules.clone(), 7));
            let (mut clock, mut latch) = (TickClock::new(&rules), TapLatch::new());
            for &(wait, button, down) in &keys {
                for begun in (0..wait).step_by(frame as usize) {
                    for _ in 0..clock.advance(Duration::from_micros(frame.min(wait - begun))) {
                        recorder.tick(latch.next_input());
                    }
                }
                if down { latch.press(button) } else { latch.release(button) }
            }
            (recorder.into_replay(), clock.advance(Duration::MAX))
        };
        prop_assert_eq!(play(frame), play(16_667));
    }
}

#[test]
fn seeking_across_keyframes_gives_the_recorded_game() {
    let held = |tick: usize| generate::Step::Tick(BUTTONS[tick / 7 % 2].into());
    let steps: Vec<_> = (0..9000).map(held).collect();
    let (replay, points) = history(start(weightless(), Setup::new()), &steps);
    let mut playback = Playback::new(replay);
    for index in [5000, 2048, 2047, 9000, 0, 8191, 4097, 4096] {
        playback.seek(points[index].0).unwrap();
        assert_eq!(playback.game(), &points[index].1);
    }
}

#[test]
fn a_planted_difference_is_found_where_it_is() {
    let good = scripted(Rules::basic()).into_replay();
    // The second checksum follows 506 ticks and 6 inputs.
    for (pointer, place) in [
        ("/checksums/1", good.at_tick(506)),
        ("/end_checksum", good.end()),
    ] {
        let bad = with(&good, pointer, json!("1"));
        assert_eq!(good.first_difference(&bad), Some(place));
        let mut playback = Playback::new(bad.clone());
        let error = playback.seek(good.end()).unwrap_err();
        assert!(
            matches!(error, PlaybackError::Diverged { position, expected: 1, .. } if position == place)
        );
        assert_eq!(playback.step(), Err(error.clone()));
        assert!(!playback.is_finished());
        assert_eq!(playback.seek(good.at_tick(505)), Ok(()));
        assert_eq!(
            bad.verify_with(good.start(), anything()),
            Err(error.clone().into())
        );
        assert_eq!(Recorder::resume(bad).unwrap_err(), error);
    }
    let mut steps = script();
    steps.splice(3..4, [ticks(Input::NONE, 60), ticks(Button::Left, 190)]);
    let other = record(good.start().clone(), steps).into_replay();
    assert_eq!(good.first_difference(&other), Some(good.at_tick(100)));
}

#[test]
fn a_tick_during_a_pause_is_refused() {
    let good = scripted(Rules::basic()).into_replay();
    let error = Playback::new(with(&good, "/inputs/5/0", json!(1))).seek(good.end());
    assert!(matches!(
        error,
        Err(PlaybackError::Refused { position, cause: StepError::Action(ActionError::Paused), .. })
            if position == good.after_inputs(5)
    ));
}

#[test]
fn verify_counts_work() {
    let recorder = scripted(Rules::basic());
    let replay = recorder.replay();
    let work = 530 + 10 + 4;
    let verified = replay
        .verify_with(replay.start(), anything().work_limit(work))
        .unwrap();
    assert_eq!(&verified.into_game(), recorder.game());
    let error = replay.verify_with(replay.start(), anything().work_limit(work - 1));
    assert!(matches!(error, Err(VerifyError::TooMuchWork { work: found, .. }) if found == work));
}

#[test]
fn verify_refuses_another_seed_rules_or_setup() {
    for (_, rules) in presets() {
        let expected = Game::new(rules.clone(), 0);
        for swapped in [
            Game::new(rules.clone(), 1),
            start(rules.to_builder().start_level(77), Setup::new()),
            start(rules.to_builder(), Setup::new().score(500)),
        ] {
            let replay = record(swapped.clone(), script()).into_replay();
            assert!(replay.verify_with(&swapped, anything()).is_ok());
            assert_eq!(replay.verify(&expected), Err(VerifyError::WrongStart));
        }
    }
}

#[test]
fn years_of_idle_ticks_are_refused_unplayed() {
    let game = start(weightless(), Setup::new());
    let idle = record(game.clone(), [ticks(Input::NONE, 1)]).into_replay();
    let century: u64 = 100 * 365 * 86_400 * 100;
    let replay = with(&idle, "/held_for/0", json!(century));
    let error = replay.verify(&game);
    assert!(matches!(error, Err(VerifyError::TooMuchWork { work, .. }) if work == century));
    assert_eq!(replay.steps().next(), Some(ticks(Input::NONE, u16::MAX)));
    let mut playback = Playback::new(replay);
    playback.tick().unwrap();
    assert_eq!(playback.game().ticks(), 1);
}

#[test]
fn a_huge_step_stops_when_the_game_ends() {
    let recorder = record(start(basic(), Setup::new()), [ticks(Input::NONE, u16::MAX)]);
    assert!(matches!(recorder.game().status(), Status::Over(_)));
    assert_eq!(recorder.position().ticks(), recorder.game().ticks());
}

#[test]
fn a_full_recorder_refuses_all_input() {
    let game = start(weightless(), Setup::new());
    let mut recorder = Recorder::new(game.clone());
    for input in [Input::NONE, Button::Left.into()]
        .into_iter()
        .cycle()
        .take(<Replay>::MAX_STEPS)
    {
        assert!(!recorder.is_full());
        recorder.tick(input);
    }
    let last = recorder.game().clone();
    assert_eq!(recorder.edit(Edit::AddScore(5)), Err(EditError::ReplayFull));
    assert_eq!(
        recorder.apply(Action::HardDrop),
        Err(ActionError::ReplayFull)
    );
    assert_eq!(
        Vec::from_iter(recorder.tick(Input::NONE)),
        [Event::ReplayFull]
    );
    assert_eq!(recorder.game(), &last);
}

#[test]
fn a_long_run_is_cut_into_steps_of_bounded_length() {
    let game = start(weightless(), Setup::new());
    let steps = [ticks(Input::NONE, u16::MAX), ticks(Input::NONE, 9)];
    let replay = record(game, steps.clone()).into_replay();
    assert_eq!(Vec::from_iter(replay.steps()), steps);
    let longer = json!({"Ticks": {"input": [], "count": 1 << 16}});
    assert!(serde_json::from_value::<Step>(longer).is_err());
}

#[test]
fn checksums_of_a_long_queue_count_as_work() {
    let game = start(weightless(), Setup::new().queue([Piece::O; 1601]));
    let replay = record(game.clone(), [ticks(Input::NONE, 600)]).into_replay();
    // The ticks, and a hundred for each of three checksums.
    let verdict = |limit| replay.verify_with(&game, anything().work_limit(limit));
    assert!(matches!(verdict(799), Err(VerifyError::TooMuchWork { .. })));
    assert!(verdict(1000).is_ok());
}
