//! Edits that ride on an action.

use proptest::prelude::*;
use tetris_core::{
    Action, ActionError, Edit, EditError, EndCause, Event, Goal, Outcome, Piece, Setup, StepError,
};

use crate::generate::{Step, config, games, rules};
use crate::helpers::{basic, ended, guideline, position, start};

#[test]
fn they_count_on_the_last_move_however_it_ends_the_game() {
    let tall = "#########./".repeat(19);
    for (rules, setup, outcome) in [
        (
            basic().goal(Goal::Pieces(1)),
            Setup::new(),
            Outcome::GoalReached,
        ),
        (
            basic(),
            position(&"#########./".repeat(18), "OO"),
            Outcome::BlockOut,
        ),
        (
            guideline().scoring(Default::default()),
            position(&tall, "OO"),
            Outcome::BlockOut,
        ),
    ] {
        let mut game = start(rules, setup);
        let events = game
            .apply_with(Action::HardDrop, [Edit::AddScore(50)])
            .unwrap();
        assert_eq!((game.score(), game.outcome()), (50, Some(outcome)));
        assert!(matches!(
            events.iter().as_slice(),
            [.., Event::ScoreChanged { .. }, Event::GameOver { .. }]
        ));
    }
}

#[test]
fn an_action_that_ends_the_game_itself_waits_for_them_and_ends_it_once() {
    let ends = |edit| {
        let mut game = start(
            guideline().spawn_rise(1),
            position(&"....##..../".repeat(20), "OO"),
        );
        let events = game.apply_with(Action::HardDrop, [edit]).unwrap();
        let ends = events
            .iter()
            .filter(|event| matches!(event, Event::GameOver { .. }));
        (ends.count(), game.score(), game.outcome())
    };
    assert_eq!(ends(Edit::AddScore(50)), (1, 50, Some(Outcome::LockOut)));
    assert_eq!(
        ends(Edit::End(EndCause::Won)),
        (1, 0, Some(ended(EndCause::Won)))
    );
}

#[test]
fn they_come_before_the_next_piece() {
    let mut game = start(basic(), position(&"#########./".repeat(18), "OO"));
    let mut edits = vec![Edit::RemoveRow(0); 4];
    edits.push(Edit::SetNextPieces(vec![Piece::T]));
    game.apply_with(Action::HardDrop, edits).unwrap();
    assert_eq!(game.piece().map(|piece| piece.piece()), Some(Piece::T));
}

#[test]
fn all_is_played_or_nothing() {
    let before = start(basic(), Setup::new());
    let mut game = before.clone();
    let refused = game.apply_with(Action::HardDrop, [Edit::AddScore(5), Edit::RemoveRow(99)]);
    assert!(matches!(
        refused,
        Err(StepError::Edit(EditError::OffBoard { .. }))
    ));
    let refused = game.apply_with(Action::Hold, [Edit::AddScore(5)]);
    assert_eq!(refused, Err(ActionError::HoldNotAllowed.into()));
    let refused = game.apply_with(Action::Left, std::iter::repeat(Edit::AddScore(5)));
    assert!(matches!(
        refused,
        Err(StepError::Edit(EditError::TooLong { .. }))
    ));
    assert_eq!(game, before);
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn with_no_edits_it_is_the_plain_action((start, steps) in games(rules())) {
        let (mut plain, mut ridden) = (start.game(), start.game());
        for step in &steps {
            let events = match step {
                Step::Apply(action) => ridden.apply_with(*action, []).ok().map(Vec::from_iter),
                _ => step.run(&mut ridden),
            };
            prop_assert_eq!((events, &ridden), (step.run(&mut plain), &plain));
        }
    }
}
