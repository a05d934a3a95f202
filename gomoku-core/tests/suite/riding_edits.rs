//! Edits that ride on an action.

use std::iter;

use gomoku_core::game::{EditError, StepError};
use gomoku_core::{Action, Color, Edit, EndCause, Outcome, Seat};

use crate::passes_and_fouls::strict_renju;
use crate::play::{place, played, played_under, set};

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

#[test]
fn as_many_as_the_limit_may_ride() {
    let edits = iter::repeat_n(set("a1", None), 1024);
    let events = played("").apply_with(place("h8"), edits).unwrap();
    assert_eq!(events.len(), 1 + 1024);
}

#[test]
fn an_end_by_the_host_overrules_the_five_that_it_rides_on() {
    let (mut game, draw) = (played(FOURS), Edit::End(EndCause::AgreedDraw));
    let events = game.apply_with(place("l8"), [draw]).unwrap();
    assert_eq!(
        (events.len(), game.outcome()),
        (2, Some(Outcome::AgreedDraw))
    );
}

#[test]
fn a_foul_loses_whatever_becomes_of_its_stones() {
    let mut game = played_under(strict_renju(), "f8a1g8c1h9e1h10g1");
    game.apply_with(place("h8"), [set("g8", None)]).unwrap();
    assert!(matches!(game.outcome(), Some(Outcome::Foul { .. })));
}

#[test]
fn a_second_pass_draws_unless_they_make_a_five() {
    for (name, end) in [
        ("a1", "over: draw by two passes"),
        ("l9", "over: white wins with five"),
    ] {
        let mut game = played_under(strict_renju(), FOURS);
        game.apply(Action::Pass).unwrap();
        game.apply_with(Action::Pass, [set(name, Some(Color::White))])
            .unwrap();
        assert_eq!(game.status().to_string(), end);
    }
}
