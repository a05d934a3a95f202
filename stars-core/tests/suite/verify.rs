//! What a server can rely on: `verify` and `reseed`.

use proptest::prelude::*;
use stars_core::{Action, Cell, Edit, Game, Recorder, Rules, Setup, Status, VerifyError};

use crate::fixtures::{presets, recording};
use crate::generate::{Input, config, script};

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
            assert!(replay.verify(&start, 10).is_ok());
            assert_eq!(replay.verify(&expected, 10), Err(VerifyError::WrongStart));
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
    assert!(recorder.replay().verify(&start, 511).is_ok());
    assert!(matches!(
        recorder.replay().verify(&start, 510),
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
        recorder.replay().verify(&start, 0).unwrap().into_game(),
        start
    );
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn an_honest_replay_gives_its_game_and_counts(script in script()) {
        let recorder = script.record();
        let verified = recorder.replay().verify(&script.start(), u64::MAX).unwrap();
        let (mut pauses, mut undos, mut edits) = (0, 0, 0);
        for (input, _) in script.play().filter(|(_, turn)| turn.events.is_some()) {
            pauses += u64::from(matches!(input, Input::Action(Action::Pause)));
            undos += u64::from(matches!(input, Input::Action(Action::Undo)));
            edits += u64::from(matches!(input, Input::Edit(_)));
        }
        prop_assert_eq!((verified.pauses(), verified.edits()), (pauses, edits));
        prop_assert_eq!(verified.undos(), undos);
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
            prop_assert_eq!(game.reseed(seed), lookalike.reseed(seed));
        }
    }
}
