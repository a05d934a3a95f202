//! A level file is refused, or gives a game that can be played and saved.

#![no_main]

use fuzz::{play, stored};
use stars_core::{Game, Level};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Level>() {
        Ok(level) => {
            let mut game = Game::new(level.rules().clone(), text.len() as u64);
            play::stars(&mut game);
            stored::assert_survives(&game);
        }
        Err(refusal) => assert!(!refusal.to_string().is_empty()),
    }
});
