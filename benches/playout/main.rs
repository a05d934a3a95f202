//! Random games of SameGame to their end, in `stars-core` and on plain arrays.
//!
//! Each move pops the group of a tile drawn evenly from all that can pop. Both contenders number
//! those tiles alike, so they play the same games, and both add up the score.

mod plain;

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use stars_core::{Board, Game, Rules};

use plain::Grid;

/// Too many for a branch predictor to learn.
const GAMES: u64 = 1024;

/// A number below its argument.
fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    move |bound| rng.random_range(0..bound as u32) as usize
}

/// The score and the tiles left.
fn play(mut board: Board, rules: &Rules, mut dice: impl FnMut(usize) -> usize) -> (u64, usize) {
    let mut score = 0;
    loop {
        let mut tiles = board.poppable(rules.min_group());
        if tiles.len() == 0 {
            let left = board.tile_count();
            return (score + rules.end_points(left), left);
        }
        let cell = tiles
            .nth(dice(tiles.len()))
            .expect("it is within the count");
        let group = rules.pop(&mut board, cell).expect("it can pop");
        score += rules.points(group.size());
    }
}

fn playout(criterion: &mut Criterion) {
    let rules = Rules::samegame();
    let deal = |seed| Game::new(rules.clone(), seed).board().clone();
    let boards: Vec<Board> = (0..GAMES).map(deal).collect();
    let grids: Vec<Grid> = boards.iter().map(Grid::of).collect();
    let ours = |game: u64| play(boards[game as usize].clone(), &rules, dice(game));
    let plain = |game: u64| grids[game as usize].clone().play(dice(game));
    for game in 0..GAMES {
        assert_eq!(ours(game), plain(game), "game {game}");
    }

    let mut games = (0..GAMES).cycle();
    let mut group = criterion.benchmark_group("playout");
    group.bench_function("ours", |bencher| {
        bencher.iter(|| black_box(games.next()).map(ours));
    });
    group.bench_function("plain", |bencher| {
        bencher.iter(|| black_box(games.next()).map(plain));
    });
}

criterion_group!(benches, playout);
criterion_main!(benches);
