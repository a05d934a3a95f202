//! A tetris save, replay or message is refused, or can be played on and stored again.

#![no_main]

use fuzz::{json, play, stored};
use tetris_core::{Match, Setup, Step};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored::check(bytes, play::tetris);
    stored::check(bytes, |versus: &mut Match| {
        for _ in 0..8 {
            versus.tick([0, 32].map(|shift| play::buttons(versus.checksum() >> shift)));
        }
    });
    stored::load::<Setup>(bytes);
    stored::load::<Step>(bytes);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});
