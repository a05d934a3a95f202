//! Counts of move trees on which two independent generators agree.

use tetris_core::{Piece, RotationSystem, Rules, SpinRule, Stack};

use crate::helpers::pieces;
use crate::moves::{board_with, modern};

fn perft(rules: &Rules, stack: &Stack, queue: &[Piece]) -> usize {
    let moves = rules.moves_on(stack, queue[0]);
    if queue.len() == 1 {
        return moves.len();
    }
    let subtrees = moves.into_iter().map(|next| {
        let mut stack = stack.clone();
        stack.place(next.placement()).unwrap();
        stack.clear_full_rows();
        perft(rules, &stack, &queue[1..])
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
        let found = perft(
            &rules,
            &Stack::from(&board_with(&rules, stack)),
            &pieces(queue),
        );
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
