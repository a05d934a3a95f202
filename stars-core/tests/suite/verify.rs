//! What a server can rely on: `verify`, `view` and `reseed`.

use proptest::prelude::*;
use stars_core::{
    Action, Cell, Edit, Game, Policy, Recorder, Rules, Setup, Status, Step, VerifyError,
};

use crate::fixtures::{hinted, lenient, millis, presets, recording};
use crate::generate::{config, script};

/// Plays to the end, with so much time before each action.
fn played_out(mut recorder: Recorder, gap_millis: u64, edits: &[Edit]) -> Recorder {
    while !recorder.game().is_over() {
        recorder.advance(millis(gap_millis));
        let action = recorder
            .game()
            .hint()
            .map_or(Action::NextLevel, Action::Pop);
        let _ = recorder.apply_with(action, edits.to_vec());
    }
    recorder
}

#[test]
fn an_honest_game_verifies_as_it_is() {
    for rules in presets() {
        let start = Game::new(rules, 7);
        let gap = start.time_left().map_or(0, |_| 700);
        let recorder = played_out(Recorder::new(start.clone()), gap, &[]);
        assert_eq!(
            recorder.replay().verify(&start).unwrap().game(),
            recorder.game()
        );
    }
}

#[test]
fn edits_undos_and_pauses_under_a_clock_are_refused_until_a_policy_allows_them() {
    let verdict = |time_limit, step: &Step| {
        let rules = Rules::samegame().to_builder().time_limit(time_limit);
        let start = Game::new(rules.build().unwrap(), 7);
        let mut recorder = recording(start.clone(), 1);
        recorder.play(step).unwrap();
        let _ = recorder.apply(Action::Resume);
        let replay = played_out(recorder, 500, &[]).into_replay();
        assert!(
            replay
                .verify_with(&start, Policy::new().allow_steps(|_, each| each == step))
                .is_ok()
        );
        replay.verify(&start).err()
    };
    let clock = Some(millis(60_000));
    let edit = verdict(None, &Step::Edit(Edit::AddScore(999_999_999)));
    assert!(matches!(edit, Some(VerifyError::Edit { position, .. }) if position.inputs() == 1));
    let rider = verdict(
        None,
        &Step::ActionWith(Action::Pause, vec![Edit::AddScore(1)]),
    );
    assert!(matches!(rider, Some(VerifyError::Edit { .. })));
    let undo = verdict(None, &Step::Action(Action::Undo));
    assert!(matches!(undo, Some(VerifyError::Undo { .. })));
    let pause = Step::Action(Action::Pause);
    assert!(matches!(
        verdict(clock, &pause),
        Some(VerifyError::Pause { .. })
    ));
    assert_eq!(verdict(None, &pause), None);
}

#[test]
fn pops_in_no_time_are_refused_with_or_without_edits() {
    let start = Game::new(Rules::timed(), 7);
    for edits in [Vec::new(), vec![Edit::AddScore(1)]] {
        let mut recorder = Recorder::new(start.clone());
        for _ in 0..5_000 {
            recorder
                .apply_with(hinted(recorder.game()), edits.clone())
                .unwrap();
        }
        recorder.advance(std::time::Duration::MAX);
        let policy = || Policy::new().allow_steps(|_, _| true);
        let verdict = recorder.replay().verify_with(&start, policy());
        assert!(
            matches!(verdict, Err(VerifyError::TooFast { position, .. }) if position.inputs() == 40)
        );
        assert!(
            recorder
                .replay()
                .verify_with(&start, policy().allow_any_pace())
                .is_ok()
        );
    }
}

#[test]
fn a_game_that_is_not_over_is_refused() {
    let start = Game::new(Rules::timed(), 7);
    let replay = recording(start.clone(), 3).into_replay();
    assert!(matches!(
        replay.verify(&start),
        Err(VerifyError::Unfinished { .. })
    ));
    assert!(
        replay
            .verify_with(&start, Policy::new().allow_unfinished())
            .is_ok()
    );
}

#[test]
fn a_swapped_seed_rules_or_setup_is_refused() {
    for rules in presets() {
        let expected = Game::new(rules.clone(), 7);
        let other_rules = rules.to_builder().allow_pause(!rules.allow_pause());
        for start in [
            Game::new(rules.clone(), 8),
            expected.reseed(8),
            Game::new(other_rules.build().unwrap(), 7),
            Game::with_setup(rules, Setup::new().score(1), 7).unwrap(),
        ] {
            let replay = recording(start.clone(), 10).into_replay();
            assert!(replay.verify_with(&start, lenient()).is_ok());
            assert_eq!(replay.verify(&expected), Err(VerifyError::WrongStart));
        }
    }
}

#[test]
fn work_counts_inputs_and_the_cells_of_edits() {
    let start = Game::new(Rules::timed(), 7);
    let mut recorder = recording(start.clone(), 10);
    recorder
        .edit(Edit::RemoveTiles(vec![Cell::new(0, 0); 500]))
        .unwrap();
    assert!(
        recorder
            .replay()
            .verify_with(&start, lenient().work_limit(1000))
            .is_ok()
    );
    assert!(matches!(
        recorder
            .replay()
            .verify_with(&start, lenient().work_limit(510)),
        Err(VerifyError::TooMuchWork {
            work: 511,
            limit: 510,
            ..
        })
    ));
}

#[test]
fn years_of_idle_time_are_no_work() {
    let start = Game::new(
        Rules::timed()
            .to_builder()
            .time_limit(None)
            .build()
            .unwrap(),
        7,
    );
    let century = std::time::Duration::from_secs(100 * 365 * 86_400);
    let mut recorder = Recorder::new(start.clone());
    recorder.advance(century);
    assert_eq!(recorder.position().time(), century);
    assert_eq!(
        recorder
            .replay()
            .verify_with(&start, lenient().work_limit(9))
            .unwrap()
            .into_game(),
        start
    );
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn a_replay_gives_its_game(script in script()) {
        let recorder = script.record();
        let verified = recorder.replay().verify_with(&script.start(), lenient()).unwrap();
        prop_assert_eq!(verified.game(), recorder.game());
    }

    #[test]
    fn games_that_look_the_same_reseed_to_equal_games(script in script(), other: u64, seed: u64) {
        for (_, turn) in script.play().filter(|(_, turn)| turn.after.status() == Status::Playing) {
            let game = turn.after;
            if game.check(Action::Undo).is_ok() {
                continue;
            }
            let lookalike = Game::with_setup(game.rules().clone(), game.to_setup(), other).unwrap();
            prop_assert_eq!(game.view(), lookalike.view());
            prop_assert_eq!(game.reseed(seed), lookalike.reseed(seed));
        }
    }
}
