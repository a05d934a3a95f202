//! Counts of move trees on which two independent generators agree.

use tetris_core::{Board, Piece, RotationSystem, Rules, SpinRule};

use crate::helpers::pieces;
use crate::moves::{board_with, modern};

fn perft(rules: &Rules, board: &Board, queue: &[Piece]) -> usize {
    let moves = rules.moves(board, queue[0]);
    if queue.len() == 1 {
        return moves.len();
    }
    let subtrees = moves.into_iter().map(|next| {
        let mut board = board.clone();
        board.place(next.placement()).unwrap();
        board.clear_full_rows();
        perft(rules, &board, &queue[1..])
    });
    subtrees.sum()
}

fn check(table: &str, system: RotationSystem, spins: SpinRule) {
    let rules = modern(system, spins);
    let mut rows = table.lines().zip(1..);
    assert_eq!(rows.next(), Some(("board\tqueue\tdepth\tcount", 1)));
    assert!(rows.clone().count() > 1000);
    for (row, number) in rows {
        let [stack, queue, _, count] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("line {number} does not have four columns");
        };
        let found = perft(&rules, &board_with(&rules, stack), &pieces(queue));
        assert_eq!(found.to_string(), count, "line {number}");
    }
}

#[test]
fn srs_matches_its_table() {
    let table = include_str!("../data/perft.tsv");
    check(table, RotationSystem::Srs, SpinRule::Off);
}

#[test]
fn srs_with_spins_matches_its_table() {
    let table = include_str!("../data/perft-spins.tsv");
    check(table, RotationSystem::Srs, SpinRule::ThreeCorners);
}

#[test]
fn srs_plus_matches_its_table() {
    let table = include_str!("../data/perft-srs-plus.tsv");
    check(table, RotationSystem::SrsPlus, SpinRule::Off);
}
