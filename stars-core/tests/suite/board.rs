//! `Board` against the grid and its queue.

use std::hash::{BuildHasher, RandomState};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use stars_core::{Board, BoardError, Cell, Game, Group, Kind, Rules};

use crate::fixtures::{board, kind};
use crate::generate;
use crate::twin::Grid;

fn cells_of(group: Option<Group>) -> Vec<Cell> {
    group.map_or_else(Vec::new, |group| group.cells().collect())
}

fn assert_same_groups(board: &Board, grid: &Grid, min_group: usize) {
    let expected = grid.groups(min_group);
    let mut groups: Vec<Group> = board.groups(min_group).collect();
    groups.sort_by_key(Group::cell);
    assert_eq!(
        groups.len(),
        expected.len(),
        "groups of {min_group} in\n{board}"
    );
    assert_eq!(board.has_group(min_group), !expected.is_empty());
    let mut tiles = expected.concat();
    tiles.sort();
    assert_eq!(board.poppable(min_group).collect::<Vec<_>>(), tiles);
    let (mut ours, mut theirs) = (board.poppable(min_group), tiles.into_iter());
    for skipped in [0, 3, 70, 1, 200, usize::MAX] {
        assert_eq!(ours.nth(skipped), theirs.nth(skipped));
        assert_eq!(ours.len(), theirs.len());
    }
    for (group, cells) in groups.iter().zip(&expected) {
        assert_eq!(&group.cells().collect::<Vec<_>>(), cells);
        assert_eq!((group.size(), group.cell()), (cells.len(), cells[0]));
        assert_eq!(Some(group.kind()), grid.get(cells[0]));
        for &cell in cells {
            assert_eq!(board.group_at(cell).as_ref(), Some(group), "at {cell}");
        }
    }
}

fn assert_same_pop(board: &mut Board, grid: &mut Grid, cell: Cell, min_group: usize) {
    let mut expected = grid.group_at(cell);
    if expected.len() >= min_group.max(1) {
        grid.take_group(cell);
        grid.settle();
    } else {
        expected.clear();
    }
    assert_eq!(cells_of(board.pop(cell, min_group)), expected);
    assert_eq!(Grid::of(board), *grid);
    assert_eq!(board.tile_count(), grid.tile_count());
    assert_eq!(board.is_empty(), grid.tile_count() == 0);
}

#[test]
fn groups_and_pops_equal_the_twin_on_each_size() {
    let mut runner = TestRunner::deterministic();
    for size in generate::every_size() {
        let grids = generate::grid(size, 3, 3);
        let mut grid = grids.new_tree(&mut runner).unwrap().current();
        let mut board = grid.to_board();
        let (right, top) = (size.0 - 1, size.1 - 1);
        for (min_group, (x, y)) in (1..).zip([(right, top), (0, top), (right, 0), (0, 0)]) {
            assert_same_groups(&board, &grid, min_group);
            assert_same_pop(&mut board, &mut grid, Cell::new(x, y), 1);
        }
    }
}

#[test]
fn a_snake_is_one_group_from_either_end_on_each_size() {
    // Every other line is whole, and one tile at alternating ends joins it to the next.
    let on_snake = |line: u8, along: u8, length: u8| match line % 4 {
        1 => along == length - 1,
        3 => along == 0,
        _ => true,
    };
    for (width, height) in generate::every_size() {
        for upright in [false, true] {
            let mut board = Board::new(width, height).unwrap();
            let mut snake: Vec<Cell> = board.cells().collect();
            snake.retain(|cell| match upright {
                true => on_snake(cell.x(), cell.y(), height),
                false => on_snake(cell.y(), cell.x(), width),
            });
            for &cell in &snake {
                board.set(cell, Some(kind('I'))).unwrap();
            }
            for end in [snake[0], snake[snake.len() - 1]] {
                assert_eq!(
                    cells_of(board.group_at(end)),
                    snake,
                    "from {end} in\n{board}"
                );
            }
            assert!(board.has_group(snake.len()) && !board.has_group(snake.len() + 1));
        }
    }
}

fn grid_and_cells() -> impl Strategy<Value = (Grid, Vec<Cell>)> {
    generate::size()
        .prop_flat_map(|size| (generate::any_grid(size), vec(generate::cell(size), 1..16)))
}

fn min_group() -> impl Strategy<Value = usize> {
    prop_oneof![8 => 0..=5_usize, 2 => 6..=40_usize, 1 => Just(usize::MAX)]
}

proptest! {
    #![proptest_config(generate::config(400))]

    #[test]
    fn queries_equal_the_twin((grid, cells) in grid_and_cells(), min_group in min_group()) {
        let board = grid.to_board();
        assert_same_groups(&board, &grid, min_group);
        prop_assert!(board.cells().eq(grid.cells()));
        prop_assert!(board.tiles().eq(grid.cells().filter_map(|cell| Some((cell, grid.get(cell)?)))));
        for &cell in &cells {
            let expected = grid.group_at(cell);
            prop_assert_eq!(board.contains(cell), grid.contains(cell));
            prop_assert_eq!(board.get(cell), grid.get(cell));
            prop_assert_eq!(&cells_of(board.group_at(cell)), &expected);
            if let Some(group) = board.group_at(cell) {
                for other in grid.cells().chain(cells.iter().copied()) {
                    prop_assert_eq!(group.contains(other), expected.binary_search(&other).is_ok());
                }
            }
        }
    }

    #[test]
    fn pops_equal_the_twin((mut grid, cells) in grid_and_cells(), min_group in min_group()) {
        let mut board = grid.to_board();
        for cell in cells {
            assert_same_pop(&mut board, &mut grid, cell, min_group);
        }
        assert_same_groups(&board, &grid, min_group);
    }

    #[test]
    fn a_pop_closes_every_empty_column_whatever_the_board_was(
        (mut grid, cells) in grid_and_cells(),
        emptied in any::<[u32; 2]>(),
        is_settled in any::<bool>(),
    ) {
        for (x, column) in grid.0.iter_mut().enumerate() {
            if ((emptied[0] & emptied[1]) >> x) & 1 == 1 {
                column.fill(None);
            }
        }
        if is_settled {
            grid.settle();
        }
        let (rules, mut board) = (Rules::samegame(), grid.to_board());
        for cell in cells {
            let expected = Some(grid.group_at(cell)).filter(|cells| cells.len() >= 2);
            if expected.is_some() {
                grid.take_group(cell);
                grid.settle();
                grid.close_columns();
            }
            prop_assert_eq!(cells_of(rules.pop(&mut board, cell)), expected.unwrap_or_default());
            prop_assert_eq!(&board, &grid.to_board());
        }
    }

    #[test]
    fn a_pop_tidies_what_earlier_pops_and_edits_left(
        (mut grid, cells) in grid_and_cells(),
        mut choices: u64,
    ) {
        let (rules, mut board) = (Rules::samegame(), grid.to_board());
        for cell in cells {
            match choices % 3 {
                0 => assert_same_pop(&mut board, &mut grid, cell, 1),
                1 if board.set(cell, None).is_ok() => _ = grid.replace(cell, None),
                2 if rules.pop(&mut board, cell).is_some() => {
                    grid.take_group(cell);
                    grid.settle();
                    grid.close_columns();
                }
                _ => {}
            }
            prop_assert_eq!(&board, &grid.to_board());
            choices /= 3;
        }
    }

    #[test]
    fn setting_and_settling_equal_the_twin((mut grid, cells) in grid_and_cells()) {
        let mut board = grid.to_board();
        for (cell, index) in cells.into_iter().zip((0..12).rev().cycle()) {
            let tile = Kind::new(index);
            prop_assert_eq!(board.set(cell, tile).is_ok(), grid.contains(cell));
            if grid.contains(cell) {
                grid.replace(cell, tile);
            }
        }
        assert_same_groups(&board, &grid, 1);
        board.settle();
        grid.settle();
        prop_assert_eq!(Grid::of(&board), grid);
    }

    #[test]
    fn equality_and_hash_ignore_the_way_to_a_position((grid, cells) in grid_and_cells()) {
        let mut played = grid.to_board();
        for cell in cells {
            played.pop(cell, 1);
        }
        let built = Grid::of(&played).to_board();
        let hasher = RandomState::new();
        prop_assert_eq!(hasher.hash_one(&played), hasher.hash_one(&built));
        prop_assert_eq!(played == grid.to_board(), Grid::of(&played) == grid);
        prop_assert_eq!(played, built);
    }

    #[test]
    fn a_board_reads_back_from_its_text(grid in generate::size().prop_flat_map(generate::any_grid)) {
        prop_assert_eq!(Grid::of(&board(&grid.to_board().to_string())), grid);
    }

    #[test]
    fn any_text_is_refused_or_reads_back(text in "[AB./\n]{0,8}|[A-J./\r\n é0]{0,40}|.*") {
        if let Ok(parsed) = text.parse::<Board>() {
            prop_assert_eq!(board(&parsed.to_string()), parsed);
        }
    }
}

#[test]
fn groups_are_equal_and_hash_alike_by_their_kind_and_cells() {
    let hasher = RandomState::new();
    let group = |rows, x| board(rows).group_at(Cell::new(x, 0)).unwrap();
    let [pair, same] = [group("BAAB", 1), group("CAAC", 2)];
    assert_eq!(
        (&pair, hasher.hash_one(&pair)),
        (&same, hasher.hash_one(&same))
    );
    for other in [group("BCCB", 1), group("BAAA", 1), group("AABB", 1)] {
        assert_ne!(pair, other);
        assert_ne!(hasher.hash_one(&pair), hasher.hash_one(&other));
    }
}

#[test]
fn text_lists_the_top_row_first() {
    let board = board("A./CI");
    assert_eq!(board.get(Cell::new(0, 1)), Some(kind('A')));
    assert_eq!(board.get(Cell::new(1, 0)), Some(kind('I')));
    assert_eq!(board.to_string(), "A.\nCI");
}

#[test]
fn bad_boards_are_refused_with_their_cause() {
    let error = |text: &str| text.parse::<Board>().unwrap_err();
    assert!(matches!(error("AB/A"), BoardError::RaggedRow { .. }));
    assert!(matches!(
        error("ABCD/ABJD"),
        BoardError::UnknownSymbol {
            row: 2,
            column: 3,
            symbol: 'J',
            ..
        }
    ));
    // A side of 257 would pass for 1 in a byte.
    for text in [
        String::new(),
        "A".repeat(33),
        "A".repeat(257),
        ["A"; 257].join("/"),
    ] {
        assert!(matches!(error(&text), BoardError::Size { .. }), "{text}");
    }
    for (width, height) in [(0, 1), (1, 0), (33, 1), (1, 33), (255, 255)] {
        assert!(matches!(
            Board::new(width, height),
            Err(BoardError::Size { .. })
        ));
    }
}

#[test]
fn columns_close_like_the_twin_on_each_size() {
    let mut runner = TestRunner::deterministic();
    for size in generate::every_size() {
        let inputs = (generate::any_grid(size), any::<u32>());
        let (mut grid, emptied) = inputs.new_tree(&mut runner).unwrap().current();
        for (x, column) in grid.0.iter_mut().enumerate() {
            if (emptied >> x) & 1 == 1 {
                column.fill(None);
            }
        }
        let mut board = grid.to_board();
        board.close_columns();
        grid.close_columns();
        assert_eq!(board, grid.to_board());
    }
}

#[test]
fn rules_can_ask_for_deals_that_can_be_cleared() {
    fn can_clear(board: &Board, rules: &Rules) -> bool {
        let clears = |group: Group| {
            let mut next = board.clone();
            rules.pop(&mut next, group.cell());
            can_clear(&next, rules)
        };
        board.tile_count() == 0 || board.groups(2).any(clears)
    }
    let cleared = |clearable| {
        let small = Rules::samegame().to_builder().width(5).height(3);
        let rules = small.clearable(clearable).build().unwrap();
        let seeds = 0..50;
        seeds
            .filter(|&seed| can_clear(Game::new(rules.clone(), seed).board(), &rules))
            .count()
    };
    assert_eq!(cleared(true), 50);
    assert!(cleared(false) < 25);
}
