//! Line clears, hard drops and frames of `tetris-core`, beside a plain grid and, with the `peers`
//! feature, `falling-tetromino-engine`. Times are per board, per piece and per frame.

mod clear_rows;
mod engine;
#[cfg(feature = "peers")]
mod peer;
mod play;
mod script;
mod timing;

use criterion::{criterion_group, criterion_main};

criterion_group!(
    benches,
    clear_rows::bench,
    play::bench_hard_drop,
    play::bench_frame
);
criterion_main!(benches);
