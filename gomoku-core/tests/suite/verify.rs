//! What a server learns from a replay that a client wrote.

use gomoku_core::replay::VerifyError;
use gomoku_core::{Action, Color, Edit, EndCause, Game, Policy, Recorder, Seat, Setup, Step};

use crate::generate::{on_every_size, recorded, script};
use crate::play::{place, played, point, presets, recording, set};

const WON: &str = "h8h9i8i9j8j9k8k9l8";

/// Asks only that the replay plays as recorded.
pub fn lenient() -> Policy<'static> {
    Policy::new()
        .allow_steps(|_, _| true)
        .allow_unfinished()
        .allow_any_pace()
}

#[test]
fn a_lenient_policy_gives_the_game_of_any_sound_replay() {
    on_every_size(script, |(start, inputs)| {
        let recorder = recorded(&start, &inputs);
        let verified = recorder.replay().verify_with(&start, lenient());
        assert_eq!(verified.unwrap().game(), recorder.game());
    });
}

#[test]
fn only_a_finished_game_passes_and_without_a_clock_it_needs_no_time() {
    let verified = recording(WON).replay().verify(&played(""));
    assert_eq!(verified.unwrap().game(), &played(WON));
    let refused = recording("h8h9").replay().verify(&played(""));
    assert_eq!(
        refused.unwrap_err().to_string(),
        "the game is not over when the replay ends, at input 2"
    );
}

#[test]
fn edits_undos_and_resignations_are_refused_at_their_step() {
    let forfeit = Edit::End(EndCause::Forfeit {
        loser: Seat::Second,
    });
    let asked = Step::ActionAs(Seat::First, Action::AskUndo);
    let cases = [
        (Step::Edit(forfeit), "is an edit"),
        (
            Step::ActionWith(place("a1"), vec![set("h8", None)]),
            "is an edit",
        ),
        (Step::Action(Action::Undo), "takes a move back"),
        (Step::ActionWith(Action::Undo, vec![]), "takes a move back"),
        (
            Step::ActionAs(Seat::First, Action::Undo),
            "takes a move back",
        ),
        (
            Step::ActionAs(Seat::Second, Action::AcceptUndo),
            "takes a move back",
        ),
        (Step::Action(Action::Resign), "resigns"),
        (Step::ActionAs(Seat::First, Action::Resign), "resigns"),
    ];
    for (step, cause) in cases {
        let mut client = recording("h8");
        client.play(&asked).unwrap();
        client.play(&step).unwrap();
        let refusal = client.replay().verify(&played("")).unwrap_err().to_string();
        assert!(
            refusal.starts_with(&format!("the step after input 2 {cause}")),
            "{refusal}"
        );
        let policy = Policy::new()
            .allow_steps(|_, seen| *seen == step)
            .allow_unfinished();
        assert!(client.replay().verify_with(&played(""), policy).is_ok());
    }
}

#[test]
fn a_server_that_knows_the_uploader_allows_only_their_resignation() {
    for (resigner, uploader) in Seat::ALL
        .into_iter()
        .flat_map(|seat| Seat::ALL.map(|other| (seat, other)))
    {
        let mut client = recording("h8");
        client.apply_as(resigner, Action::Resign).unwrap();
        let policy =
            Policy::new().allow_steps(|game, step| step.resigning_seat(game) == Some(uploader));
        let verified = client.replay().verify_with(&played(""), policy);
        assert_eq!(verified.is_ok(), resigner == uploader);
    }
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
            assert!(client.replay().verify_with(&start, lenient()).is_ok());
            assert_eq!(
                client.replay().verify_with(&expected, lenient()),
                Err(VerifyError::WrongStart)
            );
        }
    }
}

#[test]
fn the_work_limit_is_exact() {
    let replay = recording("h8h9i8").into_replay();
    assert_eq!(
        replay
            .verify_with(&played(""), lenient().work_limit(3))
            .unwrap()
            .game(),
        &played("h8h9i8")
    );
    assert!(matches!(
        replay.verify_with(&played(""), lenient().work_limit(2)),
        Err(VerifyError::TooMuchWork {
            work: 3,
            limit: 2,
            ..
        })
    ));
}
