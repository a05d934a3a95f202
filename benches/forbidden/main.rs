//! Every forbidden point of 15 x 15 renju middle games.

#[cfg(feature = "peers")]
mod figrid;
mod positions;

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use gomoku_core::{Color, Rules};

fn forbidden_points(criterion: &mut Criterion) {
    let rules = Rules::renju();
    let boards = positions::middle_games(&rules);
    let ours = |board| black_box(&rules).forbidden_points(black_box(board), Color::Black);
    let with_fouls = boards.iter().filter(|board| !ours(board).is_empty());
    assert!(with_fouls.count() > boards.len() / 4, "too few fouls");

    let mut group = criterion.benchmark_group("forbidden_points");
    group.throughput(Throughput::Elements(boards.len() as u64));
    group.bench_function("ours", |bencher| {
        bencher.iter(|| {
            for board in &boards {
                black_box(ours(board));
            }
        });
    });
    #[cfg(feature = "peers")]
    {
        let positions: Vec<_> = boards.iter().map(figrid::Position::new).collect();
        for (board, position) in boards.iter().zip(&positions) {
            let agree = position.forbidden_points().eq(ours(board));
            assert!(agree, "figrid-board disagrees on\n{board:#}");
        }
        group.bench_function("figrid-board", |bencher| {
            bencher.iter(|| {
                for position in &positions {
                    for point in black_box(position).forbidden_points() {
                        black_box(point);
                    }
                }
            });
        });
    }
    group.finish();
}

criterion_group!(benches, forbidden_points);
criterion_main!(benches);
