//! Timing of work that uses up its input.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Bencher;

/// Times `work` and leaves out `prepare`. One call of `work` does `items` things, so that reading
/// the clock costs next to nothing, and the time is reported for one of them.
pub fn time_per_item<State>(
    bencher: &mut Bencher,
    state: &mut State,
    items: usize,
    prepare: impl Fn(&mut State),
    work: impl Fn(&mut State),
) {
    bencher.iter_custom(|rounds| {
        let mut total = Duration::ZERO;
        for _ in 0..rounds {
            prepare(state);
            let start = Instant::now();
            work(black_box(state));
            black_box(&*state);
            total += start.elapsed();
        }
        total / items as u32
    });
}
