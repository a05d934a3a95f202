//! A rules file of any game is refused, or gives rules that can be written back and played.

#![no_main]

use fuzz::play;
use fuzz::stored::Stored;

fn read<Rules: Stored>(text: &str) -> Option<Rules> {
    let rules: Rules = toml::from_str(text).ok()?;
    let written = toml::to_string(&rules).unwrap();
    assert_eq!(toml::from_str::<Rules>(&written).unwrap(), rules);
    Some(rules)
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let seed = text.len() as u64;
    if let Some(rules) = read(text) {
        play::tetris(&mut tetris_core::Game::new(rules, seed));
    } else if let Some(rules) = read(text) {
        play::stars(&mut stars_core::Game::new(rules, seed));
    } else if let Some(rules) = read(text) {
        play::gomoku(&mut gomoku_core::Game::new(rules));
    }
});
