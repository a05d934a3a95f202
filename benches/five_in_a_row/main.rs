//! Place a stone, test for five and take it back, on 15 x 15 middle games.

#[cfg(feature = "peers")]
mod figrid;
mod ours;
mod plain;
mod positions;

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use gomoku_core::{Color, Point};

use positions::Position;

const SIZE: u8 = 15;

/// A board under test. Each one hands itself to `black_box` where a search would recurse, so that
/// the compiler cannot cancel the move against the take-back.
trait Contender {
    /// The criterion id within the group.
    const NAME: &'static str;

    /// A point in the contender's own terms, converted before the timing starts.
    type Move: Copy;

    fn new(position: &Position) -> Self;

    fn to_move(point: Point) -> Self::Move;

    /// Places a stone for the side to move, tests it for five and takes it back.
    fn try_move(&mut self, at: Self::Move, color: Color) -> bool;
}

/// One position, ready to time.
struct Trial<C: Contender> {
    board: C,
    color: Color,
    candidates: Vec<C::Move>,
}

impl<C: Contender> Trial<C> {
    fn new(position: &Position) -> Self {
        Self {
            board: C::new(position),
            color: position.to_move,
            candidates: position
                .candidates
                .iter()
                .copied()
                .map(C::to_move)
                .collect(),
        }
    }

    fn verdicts(&mut self) -> impl Iterator<Item = bool> {
        self.candidates
            .iter()
            .map(|&at| self.board.try_move(at, self.color))
    }
}

fn trials<C: Contender>(positions: &[Position]) -> Vec<Trial<C>> {
    positions.iter().map(Trial::new).collect()
}

fn verdicts<C: Contender>(trials: &mut [Trial<C>]) -> Vec<bool> {
    trials.iter_mut().flat_map(Trial::verdicts).collect()
}

fn time<C: Contender>(
    group: &mut BenchmarkGroup<WallTime>,
    positions: &[Position],
    expected: &[bool],
) {
    let mut trials = trials::<C>(positions);
    // The second round shows that every stone was taken back.
    for _ in 0..2 {
        assert!(verdicts(&mut trials) == expected, "{} disagrees", C::NAME);
    }
    group.bench_function(C::NAME, |bencher| {
        bencher.iter(|| {
            for trial in &mut trials {
                for five in trial.verdicts() {
                    black_box(five);
                }
            }
        });
    });
}

fn five(criterion: &mut Criterion) {
    let positions = positions::middle_games();
    let expected = verdicts(&mut trials::<plain::Grid>(&positions));
    assert!(expected.contains(&true) && expected.contains(&false));

    let mut group = criterion.benchmark_group("five");
    group.throughput(Throughput::Elements(expected.len() as u64));
    time::<ours::Ours>(&mut group, &positions, &expected);
    time::<plain::Grid>(&mut group, &positions, &expected);
    #[cfg(feature = "peers")]
    time::<figrid::Figrid>(&mut group, &positions, &expected);
    group.finish();
}

criterion_group!(benches, five);
criterion_main!(benches);
