//! `Board` against its slow twin.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use gomoku_core::board::BoardError;
use gomoku_core::{Board, Color, Point, Rules, Symmetry};
use proptest::collection::vec;
use proptest::option;
use proptest::sample::select;

use crate::generate::{self, on_every_size};
use crate::play::{point, sized};
use crate::twin::{Grid, all_points};

#[test]
fn wins_equal_a_ray_scan() {
    on_every_size(generate::board, |board| {
        let (rules, grid) = (sized(board.size()), Grid::of(&board));
        for color in Color::ALL {
            for point in all_points(board.size() + 1) {
                assert_eq!(
                    rules.wins(&board, point, color),
                    grid.wins(point, color),
                    "{point}"
                );
            }
            let stones: BTreeSet<_> = rules.winning_stones(&board, color).iter().collect();
            assert_eq!(stones, grid.winning_stones(color));
        }
    });
}

#[test]
fn every_line_wins_with_its_fifth_stone_and_none_wraps_round_an_edge() {
    for size in Board::MIN_SIZE..=Board::MAX_SIZE {
        let rules = sized(size);
        for first in all_points(size) {
            for (dx, dy) in [(1, 0), (0, 1), (1, 1), (1, -1)] {
                let along = |from: u8, by: i16| [0, 1, 2, 3, 4].map(|n| i16::from(from) + n * by);
                let (xs, ys) = (along(first.x(), dx), along(first.y(), dy));
                let fits = xs.iter().chain(&ys).all(|n| (0..size.into()).contains(n));
                let wrap = |n: i16| n.rem_euclid(size.into()) as u8;
                let line = [0, 1, 2, 3, 4].map(|n| Point::new(wrap(xs[n]), wrap(ys[n])));

                let mut board = rules.empty_board();
                for point in line {
                    board.place(point, Color::White).unwrap();
                }
                // On the smallest board, a wrapped line can cover a real one.
                let expected = fits || (size == 5 && Grid::of(&board).wins(first, Color::White));
                assert_eq!(
                    rules.wins(&board, first, Color::White),
                    expected,
                    "{board:?}"
                );
                board.remove(line[4]);
                assert!(rules.winning_stones(&board, Color::White).is_empty());
            }
        }
    }
}

#[test]
fn placing_and_removing_equal_a_map() {
    let changes = |size| {
        let change = (generate::point(size), option::of(select(&Color::ALL)));
        (generate::board(size), vec(change, 0..200))
    };
    on_every_size(changes, |(mut board, changes)| {
        let mut grid = Grid::of(&board);
        for (point, stone) in changes {
            match stone.map(|color| board.place(point, color)) {
                None => assert_eq!(board.remove(point), grid.stones.remove(&point)),
                Some(Ok(())) => {
                    assert!(grid.is_free(point));
                    grid.set(point, stone);
                }
                Some(Err(BoardError::Occupied { .. })) => assert!(grid.stones.contains_key(&point)),
                Some(Err(_)) => assert!(!grid.contains(point)),
            }
        }
        assert_eq!(Grid::of(&board), grid);

        let free: Vec<_> = all_points(grid.size)
            .filter(|&point| grid.is_free(point))
            .collect();
        let empty = board.empty_points();
        assert_eq!(empty.iter().collect::<Vec<_>>(), free);
        assert_eq!(
            (empty.len(), board.is_full()),
            (free.len(), free.is_empty())
        );
        assert_eq!(empty.iter().len(), free.len());
        assert!(all_points(40).all(|point| empty.contains(point) == grid.is_free(point)));

        let mut in_another_order = Board::new(grid.size).unwrap();
        for (&point, &color) in &grid.stones {
            in_another_order.place(point, color).unwrap();
        }
        assert!(HashSet::from([board]).contains(&in_another_order));
    });
}

#[test]
fn setting_a_point_replaces_what_it_holds() {
    let (mut board, at) = (Board::new(5).unwrap(), point("e5"));
    for stone in [Some(Color::Black), Some(Color::White), None] {
        board.set(at, stone).unwrap();
        assert_eq!((board.get(at), board.is_empty()), (stone, stone.is_none()));
        let off = board.set(point("f5"), stone);
        assert!(matches!(off, Err(BoardError::OffBoard { .. })));
    }
}

#[test]
fn boards_that_differ_hash_apart() {
    let with = |size, stone| {
        let mut board = Board::new(size).unwrap();
        board.set(point("a1"), stone).unwrap();
        BuildHasherDefault::<DefaultHasher>::new().hash_one(board)
    };
    let hashes = [
        with(5, None),
        with(6, None),
        with(5, Some(Color::Black)),
        with(5, Some(Color::White)),
    ];
    assert_eq!(HashSet::from(hashes).len(), 4);
}

#[test]
fn symmetries_carry_the_winning_stones_and_invert() {
    on_every_size(generate::board, |board| {
        let (size, rules) = (board.size(), sized(board.size()));
        for symmetry in Symmetry::ALL {
            let image = board.transformed(symmetry);
            assert_eq!(image.transformed(symmetry.inverse()), board);
            for color in Color::ALL {
                let before = rules.winning_stones(&board, color).iter();
                let moved: BTreeSet<_> =
                    before.map(|at| symmetry.apply(at, size).unwrap()).collect();
                assert_eq!(moved, rules.winning_stones(&image, color).iter().collect());
            }
        }
    });
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    let images = Symmetry::ALL.map(|symmetry| symmetry.apply(point("b1"), 15).unwrap());
    assert_eq!(
        images,
        ["b1", "a14", "n15", "o2", "n1", "b15", "a2", "o14"].map(point)
    );
    assert_eq!(Symmetry::HalfTurn.apply(point("p1"), 15), None);
    assert_eq!(Symmetry::HalfTurn.apply(point("a1"), 0), None);
}

#[test]
fn only_sizes_from_5_to_26_exist() {
    for size in 0..=u8::MAX {
        let exists = (5..=26).contains(&size);
        assert_eq!(Board::new(size).is_ok(), exists);
        assert_eq!(
            Rules::freestyle().to_builder().size(size).build().is_ok(),
            exists
        );
    }
}

#[test]
fn the_center_of_an_even_board_is_right_of_and_below_the_middle() {
    assert_eq!(Board::new(15).unwrap().center(), point("h8"));
    assert_eq!(Board::new(20).unwrap().center(), point("k10"));
}

#[test]
fn removing_a_point_just_off_the_board_changes_nothing() {
    let mut full = Board::new(Board::MAX_SIZE).unwrap();
    for at in full.empty_points() {
        full.place(at, Color::Black).unwrap();
    }
    let mut board = full.clone();
    for at in all_points(40).filter(|&at| !full.contains(at)) {
        assert_eq!(board.remove(at), None);
        assert_eq!(board, full, "{at}");
    }
}
