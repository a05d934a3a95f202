//! A gomoku save, replay or message is refused, or can be played on and stored again.

#![no_main]

use fuzz::{json, play, stored};
use gomoku_core::{Setup, Step};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored::check(bytes, play::gomoku);
    stored::load::<Setup>(bytes);
    stored::load::<Step>(bytes);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});
