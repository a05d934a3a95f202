//! `verify` accepts what an honest player uploads, and nothing else.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use tetris_core::replay::Recordable;
use tetris_core::{
    Action, ActionError, Bot, Driver, Edit, Game, Goal, Handling, Input, Match, MatchStep, Outcome,
    Piece, Playback, Policy, Position, Recorder, Replay, Rules, Seat, Setup, Step, Strength,
    VerifyError,
};

use crate::helpers::{guideline, start, weightless};
use crate::stored::{altered, through_postcard};

fn sprint() -> Game {
    start(guideline().goal(Goal::Lines(40)), Setup::new())
}

fn drop_to_the_end(mut recorder: Recorder) -> Recorder {
    while recorder.apply(Action::HardDrop).is_ok() {}
    recorder
}

/// Places each piece at once, after `ticks` of thought.
fn placed(game: Game, ticks: u16) -> Recorder {
    let mut recorder = Recorder::new(game);
    while !recorder.game().is_over() {
        (0..ticks).for_each(|_| drop(recorder.tick(Input::NONE)));
        let plan = Bot::new(recorder.game(), Strength::Medium)
            .finish()
            .unwrap();
        plan.actions()
            .for_each(|action| drop(recorder.apply(action).unwrap()));
    }
    assert_eq!(recorder.game().outcome(), Some(Outcome::GoalReached));
    recorder
}

#[test]
fn an_edit_is_refused_unless_the_server_allows_it() {
    let start = Game::new(Rules::guideline(), 7);
    let cheat = Edit::AddScore(999_999_999);
    for step in [
        Step::Edit(cheat.clone()),
        Step::ActionWith(Action::Left, vec![cheat]),
    ] {
        let mut recorder = Recorder::new(start.clone());
        recorder.apply(Action::Right).unwrap();
        recorder.play(&step).unwrap();
        let replay = through_postcard(drop_to_the_end(recorder).replay());
        let error = replay.verify(&start).unwrap_err();
        assert!(matches!(error, VerifyError::Edit { position, .. } if position.inputs() == 1));
        let policy = Policy::new().allow_steps(|_, seen| *seen == step);
        assert!(replay.verify_with(&start, policy).unwrap().game().score() > 999_999_999);
    }
}

#[test]
fn a_sprint_in_no_time_is_refused_and_one_at_record_pace_is_not() {
    for ticks in [0, 2] {
        let verdict = placed(sprint(), ticks).replay().verify(&sprint());
        assert!(matches!(
            verdict,
            Err(VerifyError::TooFast { per_second: 15, .. })
        ));
    }
    let time = placed(sprint(), 6)
        .replay()
        .verify(&sprint())
        .unwrap()
        .duration();
    assert!(time < Duration::from_secs(13));
}

#[test]
fn an_untimed_game_may_pause_and_take_no_time() {
    let puzzle = start(weightless().goal(Goal::Pieces(60)), Setup::new());
    let mut recorder = Recorder::new(puzzle.clone());
    for action in [Action::Pause, Action::Resume] {
        recorder.apply(action).unwrap();
    }
    for step in placed(puzzle.clone(), 0).replay().steps() {
        recorder.play(&step).unwrap();
    }
    assert_eq!(
        recorder.replay().verify(&puzzle).unwrap().game(),
        recorder.game()
    );
}

#[test]
fn a_pause_under_gravity_and_an_unfinished_game_are_refused() {
    let mut recorder = Recorder::new(sprint());
    recorder.apply(Action::HardDrop).unwrap();
    assert!(matches!(
        recorder.replay().verify(&sprint()),
        Err(VerifyError::Unfinished { .. })
    ));
    for action in [Action::Pause, Action::Resume] {
        recorder.apply(action).unwrap();
    }
    let verdict = drop_to_the_end(recorder).replay().verify(&sprint());
    assert!(matches!(verdict, Err(VerifyError::Pause { .. })));
}

#[test]
fn a_player_may_bring_their_own_handling() {
    let own = || Setup::new().handling(Handling::new(5, 0));
    let mut recorder = Recorder::new(start(guideline().goal(Goal::Lines(40)), own()));
    recorder
        .apply(Action::SetHandling(Handling::new(6, 1)))
        .unwrap();
    let mut driver = Driver::new(Strength::Medium, 3);
    while !recorder.game().is_over() {
        recorder.tick(driver.input(recorder.game()));
    }
    assert!(recorder.replay().verify(&sprint()).unwrap().game().lines() >= 40);

    let versus = Match::with_setups(Rules::guideline(), [own(), Setup::new()], 7).unwrap();
    let mut recorder = Recorder::new(versus);
    while recorder.apply(Seat::First, Action::HardDrop).is_ok() {}
    let expected = Match::new(Rules::guideline(), 7);
    assert_eq!(
        recorder.replay().verify(&expected).unwrap().game(),
        recorder.game()
    );
}

/// So fast that an I does not get to the well at the left.
fn out_of_reach() -> (Rules, Setup) {
    let rules = Rules::nes().to_builder().first_piece_delay(0);
    let rows = [&[".........."; 6][..], &[".#########"; 16]].concat();
    let setup = Setup::new().board(rows.join("\n").parse().unwrap());
    (
        rules.start_level(29).build().unwrap(),
        setup.queue([Piece::I]),
    )
}

/// A replay of one `Place`, which claims to come from format 1 and has the checksum that it needs.
fn forged<G: Recordable>(empty: &Replay<G>, step: &G::Step) -> Replay<G>
where
    Replay<G>: Serialize + DeserializeOwned,
    G::Step: Serialize,
{
    let mut end = empty.start().clone();
    (end.as_format_1(|game| game.play_input(step, &mut 0))).unwrap();
    let mut json = altered(empty, "/inputs", json!([[0, step]]));
    let body = json.as_object_mut().unwrap().values_mut().next().unwrap();
    body["format_1_inputs"] = json!(1);
    body["end_checksum"] = json!(end.checksum().to_string());
    through_postcard(&serde_json::from_value(json).unwrap())
}

/// Holds `verdict`, on a replay of one `Place`, to what keys can do in `honest`.
fn assert_only_keys_pass(honest: &Game, verdict: impl Fn(Action) -> Result<(), VerifyError>) {
    let (mut refused, mut passed) = (0, 0);
    for target in honest.rules().moves(honest.board(), Piece::I) {
        let verdict = verdict(Action::Place(target));
        if honest.check(Action::Place(target)).is_ok() {
            assert!(verdict.is_ok(), "{verdict:?}");
            passed += 1;
        } else {
            assert!(matches!(verdict, Err(VerifyError::Edit { .. })));
            refused += 1;
        }
    }
    assert!(refused > 0 && passed > 0, "{refused}, {passed}");
}

#[test]
fn a_claim_of_format_1_buys_no_placement_beyond_the_keys() {
    let (rules, setup) = out_of_reach();
    let daily = Game::with_setup(rules, setup, 7).unwrap();
    assert_only_keys_pass(&daily, |place| {
        let upload = forged(Recorder::new(daily.clone()).replay(), &Step::Action(place));
        (upload.verify_with(&daily, Policy::new().allow_unfinished())).map(drop)
    });
}

#[test]
fn a_claim_of_format_1_buys_neither_seat_of_a_match_such_a_placement() {
    let (rules, setup) = out_of_reach();
    let duel = Match::with_setups(rules, [setup.clone(), setup], 7).unwrap();
    for seat in Seat::ALL {
        assert_only_keys_pass(duel.game(seat), |place| {
            let upload = forged(
                Recorder::new(duel.clone()).replay(),
                &MatchStep::Action(seat, place),
            );
            (upload.verify_with(&duel, Policy::new().allow_unfinished())).map(drop)
        });
    }
}

#[test]
fn play_goes_on_from_any_point_of_a_replay_of_format_1_as_in_any_game() {
    // Its first input is a `Place` that no keys reach.
    let old: Replay = serde_json::from_str(include_str!("../golden/nes-29-replay.json")).unwrap();
    let place = old.steps().next().unwrap();
    let mut playback = Playback::new(old.clone());
    playback.seek(old.end()).unwrap();
    playback.seek(Position::default()).unwrap();
    let mut cut = old.clone();
    cut.truncate(Position::default()).unwrap();
    assert_eq!(
        json!(cut),
        json!(Recorder::new(old.start().clone()).replay())
    );
    for mut recorder in [
        Recorder::new(old.start().clone()),
        Recorder::new(through_postcard(playback.game())),
        Recorder::take_over(playback).unwrap(),
        Recorder::resume(cut).unwrap(),
    ] {
        assert_eq!(recorder.play(&place), Err(ActionError::Unreachable.into()));
    }

    let mut half = old.clone();
    half.truncate(old.after_inputs(1)).unwrap();
    assert_eq!(json!(half)["tetris-replay-2"]["format_1_inputs"], 1);
    Recorder::resume(through_postcard(&half)).unwrap();
    let beyond = altered(&half, "/format_1_inputs", json!(2));
    assert!(serde_json::from_value::<Replay>(beyond).is_err());
}
