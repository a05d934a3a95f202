//! The cost of rolling a tetris match back by 8 frames, at every point of a match between bots.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use tetris_core::{Driver, Input, Match, MatchStatus, Rules, Seat, Strength};

const DEPTH: usize = 8;
const FRAMES: usize = 4096;

/// A match before a tick, and the buttons of that tick.
type Frame = (Match, [Input; 2]);

/// The bots press 15 and 10 keys a second, so these ticks are busier than a person's.
fn record() -> Vec<Frame> {
    let mut game = Match::new(Rules::guideline(), 7);
    let mut bots = [4, 6].map(|pace| Driver::new(Strength::Medium, pace));
    let play = |_| {
        assert_eq!(game.status(), MatchStatus::Playing);
        let inputs = Seat::ALL.map(|player| bots[player as usize].input(game.game(player)));
        let before = game.clone();
        game.tick(inputs);
        (before, inputs)
    };
    (0..FRAMES).map(play).collect()
}

/// Loads the first snapshot and plays `DEPTH` ticks again, with `save` after each.
fn roll_back(frames: &[Frame], mut save: impl FnMut(usize, &Match)) -> Match {
    let mut game = frames[0].0.clone();
    for (slot, (_, inputs)) in frames[..DEPTH].iter().enumerate() {
        black_box(game.tick(*inputs));
        save(slot, &game);
    }
    game
}

fn rollback(criterion: &mut Criterion) {
    let frames = record();
    for window in frames.windows(DEPTH + 1) {
        roll_back(window, |slot, game| assert_eq!(*game, window[slot + 1].0));
    }

    let mut windows = frames.windows(DEPTH).cycle();
    let mut next = || windows.next().expect("a cycle has no end");
    let mut snapshots = vec![frames[0].0.clone(); DEPTH];
    let mut group = criterion.benchmark_group("rollback");
    group.bench_function("ticks", |bencher| {
        bencher.iter(|| roll_back(next(), |_, _| {}));
    });
    let mut snapshot = |slot: usize, game: &Match| black_box(&mut snapshots[slot]).clone_from(game);
    group.bench_function("snapshots", |bencher| {
        bencher.iter(|| roll_back(next(), &mut snapshot));
    });
    group.bench_function("checksums", |bencher| {
        bencher.iter(|| {
            roll_back(next(), |slot, game| {
                snapshot(slot, game);
                black_box(game.checksum());
            })
        });
    });
}

criterion_group!(benches, rollback);
criterion_main!(benches);
