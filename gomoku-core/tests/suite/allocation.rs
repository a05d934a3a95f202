//! Moves allocate nothing.

use std::hint::black_box;

use allocation_counter::measure;
use gomoku_core::game::Entry;
use gomoku_core::{Action, Board, Color, Game, Opening, Rules};

use crate::openings::renju_with;
use crate::play::sized;

#[test]
fn board_moves_and_queries_allocate_nothing() {
    for size in Board::MIN_SIZE..=Board::MAX_SIZE {
        let rules = sized(size);
        let allocations = measure(|| {
            let mut board = rules.empty_board();
            for point in board.empty_points() {
                board.place(point, Color::Black).unwrap();
                board.place(point, Color::White).unwrap_err();
            }
            for point in rules.winning_stones(&board, Color::Black) {
                board.remove(point).unwrap();
            }
            assert_eq!(board, rules.empty_board());
        });
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn a_new_game_reserves_two_entries_a_point_and_ten_offers() {
    let rules = Rules::renju();
    let bytes = measure(|| drop(black_box(Game::new(rules)))).bytes_total;
    assert_eq!(bytes as usize, (2 * 15 * 15 + 10) * size_of::<Entry>());
}

#[test]
fn playing_a_new_game_and_taking_it_back_allocates_nothing() {
    let sizes = (Board::MIN_SIZE..=Board::MAX_SIZE).map(sized);
    for rules in sizes.chain(Opening::all().map(renju_with)) {
        let mut game = Game::new(rules);
        let allocations = measure(|| {
            while !game.is_over() {
                let action = game.legal_actions().next().unwrap();
                game.apply(action).unwrap();
            }
            while game.apply(Action::Undo).is_ok() {}
        });
        assert_eq!(allocations.count_total, 0);
        assert!(game.history().is_empty());
    }
}

#[test]
fn a_pass_between_any_two_stones_allocates_nothing() {
    let rules = Rules::standard().to_builder().allow_pass(true);
    let mut game = Game::new(rules.build().unwrap());
    let allocations = measure(|| {
        for point in game.board().empty_points() {
            if !game.rules().wins(game.board(), point, Color::White) {
                game.apply(Action::Pass).unwrap();
                game.apply(Action::Place(point)).unwrap();
            }
        }
    });
    assert!(game.history().len() > 250);
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn the_longest_opening_and_then_passes_to_a_full_board_allocate_nothing() {
    let rules = Rules::standard().to_builder().allow_pass(true).size(7);
    let mut game = Game::new(rules.opening(Opening::Taraguchi10).build().unwrap());
    let allocations = measure(|| {
        while game.stage().is_some() {
            let first = game.legal_actions().next().unwrap();
            game.apply(Action::Defer)
                .or_else(|_| game.apply(first))
                .unwrap();
        }
        for point in game.board().empty_points() {
            let waiting = game.to_move().opponent();
            if !game.rules().wins(game.board(), point, waiting) {
                game.apply(Action::Pass).unwrap();
            }
            game.apply(Action::Place(point)).unwrap();
        }
    });
    assert!(game.history().len() > 2 * 7 * 7);
    assert_eq!(allocations.count_total, 0);
}
