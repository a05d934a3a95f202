//! Deals and refills: always a move, and every kind as likely as the next.

use std::collections::HashSet;

use stars_core::{Board, Cell, Edit, Event, Game, Kind, Rules};

use crate::fixtures::{hinted, sized};
use crate::generate;
use crate::twin::Grid;

/// Pearson's test, with a bound that fair counts pass more than 999 times in 1,000.
fn looks_uniform(counts: &[u32]) -> bool {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    let deviation = |&count: &u32| (f64::from(count) - expected).powi(2) / expected;
    let freedom = (counts.len() - 1) as f64;
    counts.iter().map(deviation).sum::<f64>() < freedom + 7.0 * (2.0 * freedom).sqrt()
}

fn assert_uniform(rules: &Rules, tiles: impl IntoIterator<Item = Kind>) {
    let mut counts = vec![0; usize::from(rules.kinds())];
    for kind in tiles {
        counts[usize::from(kind.index())] += 1;
    }
    assert!(looks_uniform(&counts), "{counts:?}");
}

fn rules_of_each_kind_count() -> impl Iterator<Item = Rules> {
    (2..=9).map(|kinds| Rules::timed().to_builder().kinds(kinds).build().unwrap())
}

fn tiles(board: &Board) -> Vec<Kind> {
    board.tiles().map(|(_, kind)| kind).collect()
}

fn first_deal(rules: &Rules, seed: u64) -> Board {
    Game::new(rules.clone(), seed).board().clone()
}

fn events_of_pops(mut game: Game, pops: usize) -> impl Iterator<Item = Event> {
    (0..pops).flat_map(move |_| game.apply(hinted(&game)).unwrap())
}

fn refills(game: Game, pops: usize) -> Vec<Kind> {
    let entered = |event| match event {
        Event::Entered { kind, .. } => Some(kind),
        _ => None,
    };
    events_of_pops(game, pops).filter_map(entered).collect()
}

fn later_deals(game: Game, pops: usize) -> Vec<Board> {
    let dealt = |event| match event {
        Event::Dealt { board, .. } => Some(*board),
        _ => None,
    };
    events_of_pops(game, pops).filter_map(dealt).collect()
}

#[test]
fn the_test_of_frequencies_notices_a_small_bias() {
    assert!(looks_uniform(&[30_100, 29_950, 29_950]));
    assert!(!looks_uniform(&[31_000, 29_500, 29_500]));
    assert!(!looks_uniform(&[0, 0, 0]));
}

#[test]
fn first_deals_favour_no_kind() {
    for rules in rules_of_each_kind_count() {
        let deals = (0..2_000).flat_map(|seed| tiles(&first_deal(&rules, seed)));
        assert_uniform(&rules, deals);
    }
}

#[test]
fn no_cell_favours_a_kind() {
    let rules = Rules::timed();
    let deals: Vec<Board> = (0..3_000).map(|seed| first_deal(&rules, seed)).collect();
    for cell in deals[0].cells() {
        assert_uniform(&rules, deals.iter().filter_map(|board| board.get(cell)));
    }
}

#[test]
fn refills_favour_no_kind_and_no_sequence_of_two() {
    for rules in rules_of_each_kind_count() {
        let tiles = refills(Game::new(rules.clone(), 3), 10_000);
        let kinds = usize::from(rules.kinds());
        let mut pairs = vec![0; kinds * kinds];
        for pair in tiles.chunks_exact(2) {
            pairs[usize::from(pair[0].index()) * kinds + usize::from(pair[1].index())] += 1;
        }
        assert!(looks_uniform(&pairs), "{pairs:?}");
        assert_uniform(&rules, tiles);
    }
}

#[test]
fn later_deals_are_routine_all_different_and_favour_no_kind() {
    let rules = Rules::timed();
    let deals = later_deals(Game::new(rules.clone(), 5), 10_000);
    let pops_per_deal = 10_000 / deals.len();
    assert!((12..=20).contains(&pops_per_deal), "{pops_per_deal}");
    assert_eq!(deals.iter().collect::<HashSet<_>>().len(), deals.len());
    assert_uniform(&rules, deals.iter().flat_map(tiles));
}

#[test]
fn planted_groups_favour_no_kind() {
    // Chance alone all but never deals a group this large.
    let rules = sized(6, 6).min_group(30).build().unwrap();
    let planted = |seed| {
        Game::new(rules.clone(), seed)
            .groups()
            .next()
            .unwrap()
            .kind()
    };
    assert_uniform(&rules, (0..700).map(planted));
}

#[test]
fn every_deal_has_a_move_on_each_size() {
    for ((width, height), seed) in generate::every_size().zip(0..) {
        let cells = usize::from(width) * usize::from(height);
        for min_group in [cells.min(3), cells.div_ceil(2), cells] {
            let rules = sized(width, height).kinds(9).min_group(min_group);
            let grid = Grid::of(&first_deal(&rules.build().unwrap(), seed));
            assert_eq!(grid.tile_count(), cells);
            assert!(
                !grid.groups(min_group).is_empty(),
                "{width} x {height}, {min_group}"
            );
        }
    }
}

#[test]
fn neighbouring_seeds_give_unrelated_deals() {
    let rules = Rules::timed();
    let mut differences = [0; 7];
    for seed in (0..500).chain([u64::MAX]) {
        let [this, next] = [seed, seed.wrapping_add(1)].map(|seed| first_deal(&rules, seed));
        for (one, other) in tiles(&this).into_iter().zip(tiles(&next)) {
            differences[usize::from((7 + one.index() - other.index()) % 7)] += 1;
        }
    }
    assert!(looks_uniform(&differences), "{differences:?}");
}

#[test]
fn the_deals_of_a_seed_do_not_depend_on_how_it_is_played() {
    let straight = Game::new(Rules::timed(), 11);
    let mut detour = straight.clone();
    detour
        .edit(Edit::RemoveTiles(vec![Cell::new(0, 10)]))
        .unwrap();
    assert_eq!(
        later_deals(straight, 400)[..5],
        later_deals(detour, 400)[..5]
    );
}

#[test]
fn a_reseeded_game_has_another_future() {
    let game = Game::new(Rules::timed(), 11);
    assert_eq!(refills(game.reseed(1), 20), refills(game.reseed(1), 20));
    assert_ne!(refills(game.reseed(1), 20), refills(game.clone(), 20));
    assert_ne!(
        later_deals(game.reseed(1), 200)[0],
        later_deals(game, 200)[0]
    );
}
