//! What the host does.

use tetris_core::{
    Cell, Edit, EditError, EndCause, Input, Leveling, Outcome, Piece, Ratio, Status, Tile,
};

use crate::helpers::{basic, corner, deals, guideline, hold, pieces, play, position, start};

#[test]
fn garbage_lifts_the_piece_and_then_tops_out() {
    let mut game = start(basic(), position("-", "O"));
    play(&mut game, &"d".repeat(18));
    game.edit(Edit::AddGarbage { rows: 3, hole: 0 }).unwrap();
    assert_eq!(corner(&game), (4, 3));
    game.edit(Edit::AddGarbage { rows: 16, hole: 0 }).unwrap();
    assert_eq!(game.status(), Status::Over(Outcome::TopOut));
}

#[test]
fn chosen_pieces_replace_the_queue_but_not_the_falling_piece() {
    let mut game = start(basic(), position("-", "OTTT"));
    game.edit(Edit::SetNextPieces(pieces("SZ"))).unwrap();
    assert_eq!(deals(game).take(3).collect::<Vec<_>>(), pieces("OSZ"));
}

#[test]
fn bad_edits_are_refused_with_their_cause() {
    let mut game = start(basic(), position("-", "O"));
    let fill = |x, y| Edit::SetCells(vec![(Cell::new(x, y), Some(Tile::Garbage))]);
    assert!(matches!(
        game.edit(fill(4, 19)),
        Err(EditError::OverlapsPiece { .. })
    ));
    assert!(matches!(
        game.edit(fill(10, 0)),
        Err(EditError::OffBoard { cell, .. }) if cell == Cell::new(10, 0)
    ));
    assert!(matches!(
        game.edit(Edit::RemoveRow(20)),
        Err(EditError::OffBoard { .. })
    ));
    assert!(matches!(
        game.edit(Edit::AddGarbage { rows: 1, hole: 10 }),
        Err(EditError::Garbage {
            rows: 1,
            hole: 10,
            ..
        })
    ));
    let too_many = Edit::SetNextPieces(vec![Piece::I; 1025]);
    assert!(matches!(
        game.edit(too_many),
        Err(EditError::TooLong { .. })
    ));

    game.edit(Edit::End(EndCause::TimeUp)).unwrap();
    assert!(matches!(
        game.status(),
        Status::Over(Outcome::Ended {
            cause: EndCause::TimeUp,
            ..
        })
    ));
    assert_eq!(game.edit(fill(0, 0)), Err(EditError::GameOver));
}

#[test]
fn an_edit_reports_only_what_it_changes() {
    let mut game = start(basic(), position("#.........", "O"));
    assert_eq!(
        game.edit(Edit::AddGarbage { rows: 0, hole: 0 })
            .unwrap()
            .len(),
        0
    );
    assert_eq!(game.edit(Edit::RemoveRow(0)).unwrap().len(), 1);
    let mut events = game
        .edit(Edit::SetCells(vec![(Cell::new(0, 0), None); 3]))
        .unwrap()
        .into_iter();
    events.next();
    assert_eq!(events.len(), 2);
}

#[test]
fn a_row_filled_during_a_line_clear_goes_at_the_next_lock() {
    let setup = position("####..####/#########./#########.", "OOO");
    let mut game = start(guideline().line_clear_delay(5), setup);
    play(&mut game, "h");
    game.edit(Edit::SetCells(vec![(Cell::new(9, 1), Some(Tile::Garbage))]))
        .unwrap();
    game.edit(Edit::RemoveRow(0)).unwrap();
    game.edit(Edit::AddGarbage { rows: 2, hole: 0 }).unwrap();
    assert!(game.clearing_rows().iter().eq([3]));
    hold(&mut game, Input::NONE, 5);
    assert_eq!((game.lines(), game.board().full_rows().len()), (1, 1));
    play(&mut game, "h");
    assert_eq!(game.lines(), 2);
}

#[test]
fn points_that_raise_the_level_bring_the_next_row_at_most_to_the_next_tick() {
    let mut game = start(basic().leveling(Leveling::Points(1)), position("-", "O"));
    hold(&mut game, Input::NONE, 90);
    game.edit(Edit::AddScore(50)).unwrap();
    assert_eq!(game.phase_progress(), Ratio::new(49, 50));
}
