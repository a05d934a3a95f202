//! Games recorded from an independent implementation of the basic rules.

use tetris_core::{Outcome, Status};

use crate::helpers::{action, position, stack, start, weightless};

#[test]
fn every_recorded_game_ends_as_recorded() {
    let mut rows = include_str!("../data/basic.tsv").lines().zip(1..);
    assert_eq!(rows.next(), Some(("pieces\tkeys\tboard\tlines\tstatus", 1)));
    let rows: Vec<_> = rows.filter(|(row, _)| !row.is_empty()).collect();
    assert!(!rows.is_empty());

    for (row, number) in rows {
        let [pieces, keys, board, lines, status] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("line {number} does not have five columns");
        };
        let mut game = start(weightless(), position("-", pieces));
        for key in keys.chars() {
            let _ = game.apply(action(key));
        }
        let status = match status {
            "over" => Status::Over(Outcome::BlockOut),
            "playing" => Status::Playing,
            other => panic!("line {number} has the status {other}"),
        };
        assert_eq!(stack(game.board()), board, "line {number}");
        assert_eq!(game.lines().to_string(), lines, "line {number}");
        assert_eq!(game.status(), status, "line {number}");
        assert_eq!(
            game.pieces_locked() + 1,
            pieces.len() as u64,
            "line {number}"
        );
    }
}
