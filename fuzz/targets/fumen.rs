//! A fumen is refused at a place in its text, or is written back as the same pages.

#![no_main]

use tetris_core::{Fumen, FumenPage, Game, Rules};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let first = Fumen::from_bytes(bytes);
    if let (Err(refusal), Ok(text)) = (&first, std::str::from_utf8(bytes)) {
        assert!(refusal.position().is_none_or(|at| at <= text.len()));
    }
    let lines = Fumen::all_from_bytes(bytes).unwrap_or_default();
    for fumen in first.into_iter().chain(lines) {
        assert_eq!(fumen.to_url().parse().as_ref(), Ok(&fumen));
        let page = fumen.pages().last().expect("a fumen has a page");
        let rules = page.fit_rules(&Rules::guideline());
        if let Ok(game) = Game::with_setup(rules, page.to_setup(), 0) {
            FumenPage::from_setup(&game.to_setup()).ok();
        }
    }
});
