//! Every SRS placement of one piece on a messy field, beside a breadth-first search. Both hand over
//! each placement. Times are per field.

mod plain;

use std::collections::BTreeSet;
use std::hint::black_box;
use std::ops::RangeInclusive;

use criterion::{Criterion, criterion_group, criterion_main};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tetris_core::{Board, Move, Piece, Rules, SpinRule, Stack};

use plain::{Grid, Shape};

const POSITIONS: usize = 4096;

fn any_piece(rng: &mut Xoshiro256PlusPlus) -> Piece {
    Piece::ALL[rng.random_range(0..7)]
}

/// The stack of a careless player, who takes the lowest of three random moves.
fn messy(rules: &Rules, heights: RangeInclusive<u8>, rng: &mut Xoshiro256PlusPlus) -> Board {
    let goal = rng.random_range(heights);
    let mut board = rules.empty_board();
    while (0..board.width()).all(|x| board.column_height(x) < goal) {
        let moves = rules.moves(&board, any_piece(rng));
        let mut choices: Vec<_> = moves.iter().map(Move::placement).collect();
        choices.sort_unstable();
        let tries = (0..3).map(|_| choices[rng.random_range(0..choices.len())]);
        let lowest = tries.min_by_key(|placement| placement.corner().y());
        board.place(lowest.unwrap()).unwrap();
        board.clear_full_rows();
    }
    board
}

fn compare(criterion: &mut Criterion, name: &str, heights: RangeInclusive<u8>) {
    let rules = Rules::guideline().to_builder().spin_rule(SpinRule::Off);
    let rules = rules.build().unwrap();
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let position = |_| (messy(&rules, heights.clone(), rng), any_piece(rng));
    let boards: Vec<_> = (0..POSITIONS).map(position).collect();
    let shapes = Piece::ALL.map(Shape::new);
    let as_plain = |(board, piece): &(Board, Piece)| (Grid::from(board), &shapes[*piece as usize]);
    let grids: Vec<_> = boards.iter().map(as_plain).collect();
    let as_stack = |(board, piece): &(Board, Piece)| (Stack::from(board), *piece);
    let stacks: Vec<_> = boards.iter().map(as_stack).collect();

    for ((stack, piece), (grid, shape)) in stacks.iter().zip(&grids) {
        let mut plain = BTreeSet::new();
        shape.placements(grid, |placement| assert!(plain.insert(placement)));
        let ours = rules
            .moves_on(stack, *piece)
            .into_iter()
            .map(Move::placement);
        assert_eq!(ours.collect::<BTreeSet<_>>(), plain);
    }

    let mut group = criterion.benchmark_group(name);
    group.bench_function("ours", |bencher| {
        let mut stacks = stacks.iter().cycle();
        bencher.iter(|| {
            let (stack, piece) = stacks.next().unwrap();
            let moves = rules.moves_on(stack, *piece);
            moves
                .iter()
                .for_each(|next| _ = black_box(next.placement()));
        });
    });
    group.bench_function("plain", |bencher| {
        let mut grids = grids.iter().cycle();
        bencher.iter(|| {
            let (grid, shape) = grids.next().unwrap();
            shape.placements(grid, |placement| _ = black_box(placement));
        });
    });
    group.finish();
}

fn bench(criterion: &mut Criterion) {
    compare(criterion, "placements", 4..=12);
    compare(criterion, "placements_near_the_top", 14..=18);
}

criterion_group!(benches, bench);
criterion_main!(benches);
