//! `Board` on its own, against a grid of letters.

use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use tetris_core::{Board, BoardError, Cell, Placement, Rows, Tile};

use crate::generate::{self, MAX_ROWS, WIDTHS};
use crate::twin::grid::{Grid, Spot, letter, spot, spots};

fn boards() -> impl Strategy<Value = Board> {
    (WIDTHS, 1..=MAX_ROWS).prop_flat_map(|(width, height)| generate::board(width, height, height))
}

fn boards_and_placements() -> impl Strategy<Value = (Board, Vec<Placement>)> {
    boards().prop_flat_map(|board| {
        let placement = generate::placement(board.width(), board.height());
        (Just(board), prop::collection::vec(placement, 60))
    })
}

fn landing(grid: &Grid, from: Vec<Spot>) -> Option<Vec<Spot>> {
    let lower = |spots: &Vec<Spot>| Some(spots.iter().map(|&(x, y)| (x, y - 1)).collect());
    let path = std::iter::successors(Some(from), lower);
    path.take_while(|spots| grid.has_room_for(spots)).last()
}

fn assert_same(board: &Board, grid: &Grid) {
    assert_eq!(&Grid::from(board), grid);
    assert_eq!(board.is_empty(), grid.filled() == 0);
    assert_eq!(board.tiles().count(), grid.filled());
    assert!(
        board
            .tiles()
            .all(|(cell, tile)| grid.get(spot(cell)) == Some(letter(Some(tile))))
    );
    assert_eq!(
        board.full_rows().iter().collect::<Vec<_>>(),
        grid.full_rows()
    );
    for x in 0..board.width() {
        let top = (0..grid.height()).rfind(|&y| !grid.has_room_for(&[(x.into(), y)]));
        assert_eq!(i32::from(board.column_height(x)), top.map_or(0, |y| y + 1));
    }
    // The parsed board has another history, so this finds anything stale that equality sees.
    let parsed: Board = board.to_string().parse().unwrap();
    let hasher = RandomState::new();
    assert_eq!(&parsed, board);
    assert_eq!(hasher.hash_one(&parsed), hasher.hash_one(board));
}

proptest! {
    #![proptest_config(generate::config())]

    #[test]
    fn dropping_and_clearing_equal_the_twin((mut board, placements) in boards_and_placements()) {
        let mut grid = Grid::from(&board);
        for placement in placements {
            prop_assert_eq!(board.fits(placement), grid.has_room_for(&spots(placement)));
            let landed = board.landing(placement);
            prop_assert_eq!(landed.map(spots), landing(&grid, spots(placement)));
            let Some(landed) = landed else {
                prop_assert!(board.place(placement).is_err());
                continue;
            };
            board.place(landed).unwrap();
            grid.paint(&spots(landed), landed.piece().letter());
            let full = grid.full_rows();
            prop_assert_eq!(&board.clear_full_rows().iter().collect::<Vec<_>>(), &full);
            grid.remove_rows(&full);
            assert_same(&board, &grid);
        }
        assert_same(&board, &grid);
    }

    #[test]
    fn removing_rows_equals_the_twin(
        mut board in boards(),
        rows in prop::collection::vec(0..MAX_ROWS, 0..70),
    ) {
        let mut grid = Grid::from(&board);
        board.remove_rows(rows.iter().copied().collect());
        grid.remove_rows(&rows);
        assert_same(&board, &grid);
    }

    #[test]
    fn garbage_equals_the_twin(mut board in boards(), rows in 0..70_u8, hole in 0..17_u8) {
        let mut grid = Grid::from(&board);
        let overflows = grid.accepts_garbage(rows, hole).then(|| grid.add_garbage(rows, hole) > 0);
        prop_assert_eq!(board.add_garbage(rows, hole).ok(), overflows);
        assert_same(&board, &grid);
    }

    #[test]
    fn any_text_is_refused_or_survives_printing(text in "[.#TIx/\n é]{0,40}|([.#S]{5}/){0,70}[.#]{5}") {
        if let Ok(board) = text.parse::<Board>() {
            assert_same(&board, &Grid::from(&board));
        }
    }
}

#[test]
fn text_starts_with_the_top_row() {
    let board: Board = "T.../..##".parse().unwrap();
    assert_eq!(board.get(Cell::new(3, 0)), Some(Tile::Garbage));
    assert_eq!(board.to_string(), "T...\n..##");
}

#[test]
fn bad_boards_are_refused_with_their_cause() {
    for (width, height) in [(3, 20), (17, 20), (10, 0), (10, 65)] {
        assert!(matches!(
            Board::new(width, height),
            Err(BoardError::Size { .. })
        ));
    }
    let error = |text: &str| text.parse::<Board>().unwrap_err();
    assert!(matches!(error(""), BoardError::Size { .. }));
    assert!(matches!(error("..../....."), BoardError::RaggedRow { .. }));
    assert!(matches!(
        error("..?."),
        BoardError::UnknownSymbol { symbol: '?', .. }
    ));
}

#[test]
fn garbage_may_fill_the_whole_board_and_all_64_rows_may_go_at_once() {
    let mut board = Board::new(4, 64).unwrap();
    assert_eq!(board.add_garbage(64, 1), Ok(false));
    assert_eq!(board.tile_count(), 3 * 64);
    board.remove_rows((0..64).collect());
    assert!(board.is_empty());
}

#[test]
fn messages_and_debug_output_say_where() {
    let mut board: Board = "T.../##.#".parse().unwrap();
    assert_eq!(format!("{board:?}"), r###"["T...", "##.#"]"###);
    assert_eq!(format!("{:?}", Rows::from_iter([3, 1])), "{1, 3}");
    let error = board.set(Cell::new(4, 1), None).unwrap_err();
    assert_eq!(error.to_string(), "cell 4,1 is off the board");
    let error = "..../..?.".parse::<Board>().unwrap_err();
    assert!(matches!(
        error,
        BoardError::UnknownSymbol {
            row: 2,
            column: 3,
            ..
        }
    ));
}
