//! Questions about a board, and an idle frame, never touch the heap, and a move seldom does.

use std::hint::black_box;

use stars_core::{Action, Board, Cell, Event, Game, Rules};

use crate::fixtures::{game_with, millis, pop, sized};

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

#[test]
fn a_plain_pop_reserves_just_enough_for_the_most_that_it_can_report() {
    // Every tile moves, time is won, and the last move ends the game.
    let rules = Rules::timed().to_builder().move_limit(1);
    let mut game = game_with(rules, "BBBB/CCCC/AAAA", 1);
    let mut events = 0;
    let heap = allocation_counter::measure(|| events = game.apply(pop(0, 0)).unwrap().len());
    let bytes = events * size_of::<Event>() + 4 * size_of::<Cell>();
    assert_eq!((heap.count_total, heap.bytes_total), (2, bytes as u64));
}

#[test]
fn the_events_of_an_ordinary_pop_or_rocket_take_one_allocation() {
    let mut rows = ["A A B B A A B B A"; 9];
    rows[4] = "> D D D D D D D D";
    rows[8] = "C C C D D D D D D";
    let rows = rows.join(" / ");
    for tap in [pop(0, 0), pop(0, 4)] {
        let mut game = game_with(Rules::blast().to_builder().allow_undo(false), &rows, 1);
        let count = allocations(|| assert!(game.apply(tap).unwrap().len() > 27));
        // The other is for the popped cells, or for the queue of blasts.
        assert_eq!(count, 2, "{tap:?}");
    }
}
