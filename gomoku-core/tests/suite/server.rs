//! What a client may and may not do, and what the host does.

use gomoku_core::game::EditError;
use gomoku_core::{Action, ActionError, Color, Edit, EndCause, Events, Game, Outcome, Rules, Seat};

use crate::play::{place, played, played_under, point};

fn is_wrong_seat(verdict: Result<(), ActionError>, only: Seat) -> bool {
    matches!(verdict, Err(ActionError::WrongSeat { expected, .. }) if expected == only)
}

fn assert_final(mut game: Game, result: &str, winner: Option<Seat>) {
    assert_eq!(game.outcome().unwrap().to_string(), result);
    assert_eq!((game.winning_seat(), game.seat_to_act()), (winner, None));
    for action in [Action::Undo, Action::Resign, place("a1")] {
        assert_eq!(game.apply(action), Err(ActionError::GameOver));
        for seat in Seat::ALL {
            assert_eq!(game.apply_as(seat, action), Err(ActionError::GameOver));
        }
    }
    assert_eq!(
        game.edit(Edit::End(EndCause::AgreedDraw)),
        Err(EditError::GameOver)
    );
}

#[test]
fn a_refusal_names_its_cause() {
    let mut game = played("h8");
    assert!(matches!(
        game.check(place("h8")),
        Err(ActionError::Occupied { .. })
    ));
    assert_eq!(
        game.check(place("h8")).unwrap_err().to_string(),
        "h8 is occupied"
    );
    for off in ["p1", "a16"] {
        assert!(matches!(
            game.check(place(off)),
            Err(ActionError::OffBoard { .. })
        ));
        let edit = Edit::SetStone {
            point: point(off),
            stone: None,
        };
        assert!(matches!(game.edit(edit), Err(EditError::OffBoard { .. })));
    }
    assert_eq!(
        played("").check(Action::Undo),
        Err(ActionError::NothingToUndo)
    );
    let strict = Rules::freestyle()
        .to_builder()
        .allow_undo(false)
        .build()
        .unwrap();
    assert_eq!(
        played_under(strict, "h8").check(Action::Undo),
        Err(ActionError::UndoNotAllowed)
    );
}

#[test]
fn a_seat_cannot_move_for_the_other() {
    assert!(is_wrong_seat(
        played("").check_as(Seat::Second, place("h8")),
        Seat::First
    ));
    assert!(is_wrong_seat(
        played("h8").check_as(Seat::First, place("h9")),
        Seat::Second
    ));
}

#[test]
fn the_loser_cannot_take_back_the_winning_move() {
    let game = played("h8h9i8i9j8j9k8k9l8");
    assert_eq!(game.legal_actions_as(Seat::Second).count(), 0);
}

#[test]
fn either_seat_resigns_whoever_is_to_move_and_for_good() {
    for (seat, result) in [
        (Seat::First, "white wins by resignation"),
        (Seat::Second, "black wins by resignation"),
    ] {
        let mut game = played("h8");
        game.apply_as(seat, Action::Resign).unwrap();
        assert_final(game, result, Some(seat.opponent()));
    }
}

#[test]
fn the_host_ends_a_game_for_good() {
    for (edit, result, winner) in [
        (
            Edit::End(EndCause::TimeUp { loser: Seat::First }),
            "white wins on time",
            Some(Seat::Second),
        ),
        (
            Edit::End(EndCause::Forfeit {
                loser: Seat::Second,
            }),
            "black wins by forfeit",
            Some(Seat::First),
        ),
        (Edit::End(EndCause::AgreedDraw), "draw by agreement", None),
    ] {
        let mut game = played("h8h9");
        game.edit(edit).unwrap();
        assert_final(game, result, winner);
    }
}

#[test]
fn undo_stops_at_an_edit() {
    let mut game = played("h8");
    game.edit(Edit::SetStone {
        point: point("h8"),
        stone: Some(Color::White),
    })
    .unwrap();
    game.apply(place("h9")).unwrap();
    game.apply(Action::Undo).unwrap();
    assert_eq!(game.apply(Action::Undo), Err(ActionError::NothingToUndo));
    assert_eq!(game.last_move(), Some(point("h8")));
}

#[test]
fn a_five_that_the_host_completes_wins() {
    let mut game = played("h8h9i8i9j8j9k8k9");
    game.edit(Edit::SetStone {
        point: point("l9"),
        stone: Some(Color::White),
    })
    .unwrap();
    assert!(matches!(game.outcome(), Some(Outcome::Five { .. })));
    assert_final(game, "white wins with five", Some(Seat::Second));
}

#[test]
fn events_know_how_many_they_are() {
    let events = played("h8h9i8i9j8j9k8k9").apply(place("l8")).unwrap();
    assert_eq!((events.len(), events.is_empty()), (2, false));
    assert!(Events::default().is_empty());
    assert!((&events).into_iter().copied().eq(events.clone()));
    let mut owned = events.into_iter();
    assert_eq!(owned.len(), 2);
    owned.next();
    assert_eq!(owned.len(), 1);
}
