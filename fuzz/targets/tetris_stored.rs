//! A tetris save, replay or message is refused, or can be played on and stored again.

#![no_main]

use fuzz::{json, play, stored};
use tetris_core::{Match, Setup, Step};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    stored::check(bytes, play::tetris);
    stored::check(bytes, |versus: &mut Match| {
        for _ in 0..8 {
            let (checksum, seats) = (versus.checksum(), 0..versus.games().len() as u32);
            let inputs = seats.map(|seat| play::buttons(checksum.rotate_left(seat)));
            versus.tick_all(&Vec::from_iter(inputs));
        }
    });
    stored::load::<Setup>(bytes);
    stored::load::<Step>(bytes);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    json::mutate(data, size, max_size, seed)
});
