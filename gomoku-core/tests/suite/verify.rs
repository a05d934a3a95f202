//! What a server learns from a replay that a client wrote.

use gomoku_core::{Action, Color, Game, Recorder, Seat, Setup, VerifyError};

use crate::generate::{Input, on_every_size, recorded, script};
use crate::play::{played, point, presets, recording};

#[test]
fn an_honest_replay_gives_its_game_and_its_counts() {
    on_every_size(script, |(start, inputs)| {
        let mut game = start.clone();
        let (mut undos, mut edits) = (0, 0);
        for input in &inputs {
            match (input, input.feed(&mut game)) {
                (Input::Act(_, Action::Undo), Some(_)) => undos += 1,
                (Input::Edit(_), Some(_)) => edits += 1,
                _ => {}
            }
        }
        let verified = recorded(&start, &inputs)
            .replay()
            .verify(&start, 160)
            .unwrap();
        assert_eq!(
            (verified.pauses(), verified.undos(), verified.edits()),
            (0, undos, edits)
        );
        assert_eq!(verified.into_game(), game);
    });
}

#[test]
fn a_sound_replay_of_another_start_is_refused() {
    for (name, rules) in presets() {
        let expected = Game::new(rules.clone());
        let changed = [
            rules.to_builder().size(rules.size() - 1),
            rules.to_builder().allow_undo(!rules.allow_undo()),
        ];
        let other_rules = presets()
            .filter(|&(other, _)| other != name)
            .map(|(_, rules)| rules);
        let other_rules = other_rules.chain(changed.map(|builder| builder.build().unwrap()));
        let setups = [
            Setup::new().stone(point("h8"), Color::Black),
            Setup::new().to_move(Color::White),
            Setup::new().black_seat(Seat::Second),
        ];
        let set_up = setups.map(|setup| Game::with_setup(rules.clone(), setup).unwrap());
        let mut begun = expected.clone();
        begun
            .apply(expected.legal_actions().next().unwrap())
            .unwrap();

        for start in other_rules.map(Game::new).chain(set_up).chain([begun]) {
            let mut client = Recorder::new(start.clone());
            client.apply(Action::Resign).unwrap();
            assert!(client.replay().verify(&start, 1).is_ok());
            assert_eq!(
                client.replay().verify(&expected, 1),
                Err(VerifyError::WrongStart)
            );
        }
    }
}

#[test]
fn the_work_limit_is_exact() {
    let replay = recording("h8h9i8").into_replay();
    assert_eq!(
        replay.verify(&played(""), 3).unwrap().game(),
        &played("h8h9i8")
    );
    assert!(matches!(
        replay.verify(&played(""), 2),
        Err(VerifyError::TooMuchWork {
            work: 3,
            limit: 2,
            ..
        })
    ));
}
