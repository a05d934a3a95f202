//! Questions about a board, and an idle frame, never touch the heap.

use std::hint::black_box;

use stars_core::{Action, Board, Game};

use crate::fixtures::{millis, sized};

fn games() -> impl Iterator<Item = Game> {
    let sizes = [(1, 32), (32, 1), (10, 11), (15, 15), (32, 32)].into_iter();
    sizes.flat_map(|(width, height)| {
        [2, 7].map(|kinds| Game::new(sized(width, height).kinds(kinds).build().unwrap(), 7))
    })
}

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

#[test]
fn the_counter_sees_allocations() {
    assert_eq!(allocations(|| drop(black_box(Box::new(1)))), 1);
}

#[test]
fn board_queries_and_pops_allocate_nothing() {
    for game in games() {
        let mut popped = game.board().clone();
        let count = allocations(|| {
            let board = game.board();
            for cell in board.cells() {
                black_box(board.get(cell));
                black_box(board.group_at(cell).map(|group| group.cells().last()));
                black_box(popped.pop(cell, 2));
            }
            for min_group in 1..8 {
                black_box((board.has_group(min_group), board.groups(min_group).last()));
            }
        });
        assert_eq!(count, 0, "{game}");
    }
}

#[test]
fn game_queries_and_the_clock_allocate_nothing() {
    for mut game in games() {
        let count = allocations(|| {
            for cell in game.board().cells() {
                black_box((game.group_at(cell), game.points_at(cell)));
                black_box(game.check(Action::Pop(cell)).is_ok());
            }
            black_box((
                game.hint(),
                game.groups().last(),
                game.legal_actions().last(),
            ));
            black_box(game.advance(millis(16)));
        });
        assert_eq!(count, 0, "{game}");
    }
}

#[test]
fn a_board_of_up_to_16_by_16_clones_without_allocating() {
    let board = Board::new(16, 16).unwrap();
    assert_eq!(allocations(|| drop(black_box(board.clone()))), 0);
}
