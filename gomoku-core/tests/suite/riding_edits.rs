//! Edits that ride on an action.

use std::iter;

use gomoku_core::game::{EditError, StepError};
use gomoku_core::{Action, Color, Edit, Outcome, Seat};

use crate::play::{place, played, set};

const FOURS: &str = "h8h9i8i9j8j9k8k9";

#[test]
fn they_count_before_the_end_is_judged() {
    let mut game = played(FOURS);
    let events = game.apply_with(place("l8"), [set("j8", None)]).unwrap();
    assert_eq!((events.len(), game.outcome()), (2, None));

    let mut game = played(FOURS);
    game.apply_with(place("a1"), [set("l9", Some(Color::White))])
        .unwrap();
    assert!(matches!(
        game.outcome(),
        Some(Outcome::Five {
            winner: Color::White,
            ..
        })
    ));
    game.apply(Action::Undo).unwrap();
    assert_eq!(game, played(FOURS));
}

#[test]
fn a_refused_edit_refuses_the_whole() {
    let mut game = played(FOURS);
    game.apply_as(Seat::First, Action::AskUndo).unwrap();
    let before = game.clone();
    let mut refusal = |action, edits: &mut dyn Iterator<Item = Edit>| {
        let refused = game.apply_with(action, edits);
        assert_eq!(game, before);
        match refused {
            Err(StepError::Edit(cause)) => cause,
            other => panic!("{other:?}"),
        }
    };
    let two_fives = [set("a1", Some(Color::Black)), set("l9", Some(Color::White))];
    assert_eq!(
        refusal(place("l8"), &mut two_fives.into_iter()),
        EditError::TwoWinners
    );
    let endless = &mut iter::repeat(set("a1", None));
    assert!(matches!(
        refusal(place("l8"), endless),
        EditError::TooLong { limit: 1024, .. }
    ));
    assert_eq!(
        refusal(Action::Undo, &mut endless.take(1)),
        EditError::NoTurn
    );
}
