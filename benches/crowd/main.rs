//! A tick of a tetris match of 99, beside a tick of each of its games alone.

use std::hint::black_box;

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use tetris_core::{Driver, Game, Input, Match, Rules, Strength};

const PLAYERS: usize = 99;
/// The ticks that are timed together. All players pick their targets anew once in so many.
const WINDOW: usize = 90;
const WINDOWS: usize = 12;

/// A match, and the buttons of the ticks that follow.
type Window = (Match, Vec<Vec<Input>>);

/// The bots press 2 to 8 keys a second, as a crowd of people does, and nobody is out yet.
fn record() -> Vec<Window> {
    let mut royale = Match::with_players(Rules::royale(), PLAYERS, 7).unwrap();
    let driver = |seat: usize| Driver::new(Strength::Medium, 8 + (seat % 23) as u8);
    let mut bots = Vec::from_iter((0..PLAYERS).map(driver));
    let window = |_| {
        let start = royale.clone();
        let tick = |_| {
            let players = bots.iter_mut().zip(royale.games());
            let inputs = Vec::from_iter(players.map(|(bot, game)| bot.input(game)));
            royale.tick_all(&inputs);
            inputs
        };
        (start, (0..WINDOW).map(tick).collect())
    };
    let windows = (0..WINDOWS).map(window).collect();
    assert_eq!(royale.players_left(), PLAYERS);
    assert!(
        royale
            .games()
            .iter()
            .any(|game| game.board().garbage_rows().len() > 1)
    );
    windows
}

fn tick_together(royale: &mut Match, ticks: &[Vec<Input>]) {
    ticks
        .iter()
        .for_each(|inputs| _ = black_box(&royale.tick_all(inputs)));
}

fn tick_alone(games: &mut [Game], ticks: &[Vec<Input>]) {
    for inputs in ticks {
        for (game, &input) in games.iter_mut().zip(inputs) {
            black_box(&game.tick(input));
        }
    }
}

fn crowd(criterion: &mut Criterion) {
    let windows = record();
    for (start, ticks) in &windows {
        // The two agree for as long as no attack of the window has had the time to arrive.
        let ticks = &ticks[..start.rules().garbage().travel().into()];
        let (mut royale, mut games) = (start.clone(), start.games().to_vec());
        tick_together(&mut royale, ticks);
        tick_alone(&mut games, ticks);
        let mut pairs = royale.games().iter().zip(&games);
        assert!(pairs.all(|(seated, alone)| seated.piece() == alone.piece()));
    }

    let mut windows = windows.iter().cycle();
    let mut next = || windows.next().expect("a cycle has no end");
    let mut group = criterion.benchmark_group("crowd_90_ticks");
    group.bench_function("match", |bencher| {
        bencher.iter_batched_ref(
            || {
                let (start, ticks) = next();
                (start.clone(), ticks)
            },
            |(royale, ticks)| tick_together(royale, ticks),
            BatchSize::PerIteration,
        );
    });
    group.bench_function("single_games", |bencher| {
        bencher.iter_batched_ref(
            || {
                let (start, ticks) = next();
                (start.games().to_vec(), ticks)
            },
            |(games, ticks)| tick_alone(games, ticks),
            BatchSize::PerIteration,
        );
    });
}

criterion_group!(benches, crowd);
criterion_main!(benches);
