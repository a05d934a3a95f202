//! The generator's own solution is not public, so it is played here.

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Stacks, deal, draw_two_kinds, scatter, stripes};
use crate::board::{Board, Cell, Kind};
use game_support::Deal;

fn chance(seed: u64) -> Deal {
    Deal::new(seed, 1, 0)
}

fn sizes() -> impl Iterator<Item = (u8, u8)> {
    let heights = |width| (1..=Board::MAX_HEIGHT).map(move |height| (width, height));
    let sizes = (1..=Board::MAX_WIDTH).flat_map(heights);
    sizes.filter(|&size| size != (1, 1))
}

fn assert_clears((mut board, solution): (Board, Vec<Cell>)) {
    assert_eq!(board.tile_count(), board.cells().count());
    for cell in solution {
        assert!(board.pop(cell, 2).is_some(), "{cell} in\n{board}");
        board.close_columns();
    }
    assert_eq!(board.tile_count(), 0);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_deal_is_balanced_and_its_solution_clears_it(
        (width, height) in prop::sample::select(sizes().collect::<Vec<_>>()),
        kinds in prop_oneof![2..=3_u8, 2..=Kind::COUNT],
        seed: u64,
    ) {
        let (board, solution) = deal(width, height, kinds, &mut chance(seed));
        let count = |index| board.tiles().filter(|&(_, kind)| kind == Kind(index)).count();
        let counts: Vec<usize> = (0..kinds).map(count).collect();
        prop_assert_eq!(counts.iter().sum::<usize>(), board.tile_count());
        prop_assert!(counts.iter().all(|most| counts.iter().all(|least| *most <= least + 9)));
        assert_clears((board, solution));
    }
}

#[test]
fn seeds_give_different_boards() {
    for kinds in [2, 5] {
        let board = |seed| deal(10, 10, kinds, &mut chance(seed)).0;
        let boards: Vec<Board> = (0..30).map(board).collect();
        for (at, board) in boards.iter().enumerate() {
            assert!(!boards[..at].contains(board));
        }
    }
}

#[test]
fn the_hardest_sizes_need_no_last_resort() {
    for (width, height) in [
        (2, 1),
        (1, 3),
        (32, 1),
        (1, 32),
        (31, 2),
        (31, 3),
        (31, 5),
        (32, 32),
    ] {
        for seed in 0..5 {
            let full = scatter(Stacks::new(width, height, 3), &mut chance(seed));
            assert_clears(full.unwrap().into_board_and_solution());
            assert_clears(draw_two_kinds(width, height, &mut chance(seed)).unwrap());
        }
    }
}

#[test]
fn the_last_resort_clears_on_each_size() {
    for (width, height) in sizes() {
        let full = stripes(Stacks::new(width, height, 2 + width % 3), &mut chance(0));
        assert_clears(full.into_board_and_solution());
    }
}

/// No seed is known to reach it, so no golden file can pin it.
#[test]
fn the_last_resort_has_its_tiles() {
    let tiles = |width, height| {
        let full = stripes(Stacks::new(width, height, 3), &mut chance(7));
        full.into_board_and_solution().0
    };
    assert_eq!(Ok(tiles(5, 2)), "CABCA/CABCA".parse());
    assert_eq!(Ok(tiles(7, 1)), "CCAABBB".parse());
}
