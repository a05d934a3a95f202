//! Between seats, a move is taken back only by consent.

use gomoku_core::Action::{AcceptUndo, AskUndo, DeclineUndo, Undo};
use gomoku_core::Seat::{First, Second};
use gomoku_core::{ActionError, Event, Recorder, Rules, Step};

use crate::play::{place, played, played_under, recording};

#[test]
fn a_seat_cannot_undo_by_itself() {
    let mut recorder = recording("h8h9");
    assert_eq!(
        recorder.apply_as(Second, Undo),
        Err(ActionError::UndoNeedsConsent)
    );
    assert!(matches!(
        recorder.apply_as(First, Undo),
        Err(ActionError::WrongSeat { .. })
    ));
    recorder.apply_as(Second, AskUndo).unwrap();
    assert!(matches!(
        recorder.apply_as(Second, AcceptUndo),
        Err(ActionError::WrongSeat { .. })
    ));
    assert_eq!(recorder.apply(AcceptUndo), Err(ActionError::NeedsSeat));
    assert_eq!(recorder.game().board(), played("h8h9").board());
}

#[test]
fn consent_takes_back_the_askers_turn_and_the_reply() {
    for (asker, left) in [(First, ""), (Second, "h8")] {
        let mut recorder = recording("h8h9");
        recorder.apply_as(asker, AskUndo).unwrap();
        assert_eq!(recorder.game().undo_request(), Some(asker));
        let events = recorder.apply_as(asker.opponent(), AcceptUndo).unwrap();
        assert!(matches!(
            events.iter().next(),
            Some(Event::UndoAccepted { .. })
        ));
        assert_eq!(recorder.game(), &played(left));
        let again = Recorder::resume(recorder.into_replay()).unwrap();
        assert_eq!(again.game(), &played(left));
    }
}

#[test]
fn a_refusal_stands_until_the_next_move() {
    let mut game = played("h8");
    game.apply_as(First, AskUndo).unwrap();
    assert_eq!(
        game.apply_as(First, AskUndo),
        Err(ActionError::UndoRequestOpen)
    );
    game.apply_as(Second, DeclineUndo).unwrap();
    assert_eq!(
        game.apply_as(First, AskUndo),
        Err(ActionError::UndoDeclined)
    );
    game.apply_as(Second, place("h9")).unwrap();
    assert_eq!(game.check_as(First, AskUndo), Ok(()));
}

#[test]
fn a_move_lets_a_request_lapse() {
    let mut game = played("h8");
    game.apply_as(First, AskUndo).unwrap();
    game.apply_as(Second, place("h9")).unwrap();
    assert_eq!(
        game.apply_as(Second, AcceptUndo),
        Err(ActionError::NoUndoRequest)
    );
    assert_eq!(game, played("h8h9"));
}

#[test]
fn rules_without_undo_have_no_request() {
    let rated = Rules::renju().to_builder().allow_undo(false).build();
    let game = played_under(rated.unwrap(), "h8");
    assert_eq!(
        game.check_as(First, AskUndo),
        Err(ActionError::UndoNotAllowed)
    );
}

#[test]
fn a_recorded_undo_of_a_seat_plays_as_recorded() {
    let mut recorder = recording("h8h9");
    assert!(recorder.play(&Step::ActionAs(First, Undo)).is_err());
    recorder.play(&Step::ActionAs(Second, Undo)).unwrap();
    let again = Recorder::resume(recorder.into_replay()).unwrap();
    assert_eq!(again.game(), &played("h8"));
}
