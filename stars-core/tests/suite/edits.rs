//! What the host can do, and why an edit is refused.

use stars_core::{Action, Cell, Edit, EditError, EndCause, Event, Outcome, Status};

use crate::fixtures::{board, game, game_with, kind, millis, pairs};

#[test]
fn a_refused_edit_names_its_cause_and_does_no_part_of_its_work() {
    let mut game = game_with(pairs().time_limit(None), "AAB/CDE", 1);
    let before = game.clone();
    let (inside, outside) = (Cell::new(2, 0), Cell::new(3, 0));
    let good = (inside, kind('A'));
    assert!(matches!(
        game.edit(Edit::SetCells(vec![good, (outside, kind('A'))])),
        Err(EditError::OffBoard { cell, .. }) if cell == outside
    ));
    assert!(matches!(
        game.edit(Edit::SetCells(vec![good, (inside, kind('H'))])),
        Err(EditError::UnknownKind { kind: unknown, .. }) if unknown == kind('H')
    ));
    assert!(matches!(
        game.edit(Edit::RemoveTiles(vec![inside, outside])),
        Err(EditError::OffBoard { cell, .. }) if cell == outside
    ));
    assert_eq!(game.edit(Edit::AddTime(millis(1))), Err(EditError::NoClock));
    assert_eq!(game, before);
}

#[test]
fn an_edit_lists_at_most_the_cells_of_the_largest_board() {
    let cell = Cell::new(0, 0);
    let edits = |count| {
        [
            Edit::RemoveTiles(vec![cell; count]),
            Edit::SetCells(vec![(cell, kind('B')); count]),
        ]
    };
    for edit in edits(1025) {
        assert!(matches!(
            game("AAA").edit(edit),
            Err(EditError::TooLong { limit: 1024, .. })
        ));
    }
    assert!(
        edits(1024)
            .into_iter()
            .all(|edit| game("AAA").edit(edit).is_ok())
    );
}

#[test]
fn an_edit_that_spoils_the_last_move_brings_a_new_deal() {
    let mut game = game("AAA/BCD");
    let events = game.edit(Edit::SetCells(vec![(Cell::new(1, 1), kind('E'))]));
    let last = events.unwrap().into_iter().last();
    assert!(matches!(last, Some(Event::Dealt { .. })));
    assert_ne!(game.board(), &board("AEA/BCD"));
    assert_eq!((game.score(), game.time_left()), (0, Some(millis(60_000))));
}

#[test]
fn the_score_stops_at_both_ends() {
    let mut game = game("AAA");
    game.edit(Edit::AddScore(-1)).unwrap();
    assert_eq!(game.score(), 0);
    for _ in 0..3 {
        game.edit(Edit::AddScore(i64::MAX)).unwrap();
    }
    assert_eq!(game.score(), u64::MAX);
}

#[test]
fn the_host_can_end_a_paused_game_and_nothing_revives_it() {
    let mut game = game("AAA");
    game.apply(Action::Pause).unwrap();
    game.edit(Edit::End(EndCause::Forfeit)).unwrap();
    assert!(matches!(
        game.status(),
        Status::Over(Outcome::Ended {
            cause: EndCause::Forfeit,
            ..
        })
    ));
    for edit in [Edit::AddTime(millis(1)), Edit::End(EndCause::Won)] {
        assert_eq!(game.edit(edit), Err(EditError::GameOver));
    }
}
