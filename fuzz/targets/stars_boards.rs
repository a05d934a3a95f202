//! A file of stars boards is refused, or each board is written back as the same one.

#![no_main]

use stars_core::{Puzzle, Rules, Zero};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let zero = [Zero::Infer, Zero::Infer, Zero::Kind, Zero::Empty][bytes.len() % 4];
    let puzzles = match Puzzle::all_from_bytes(bytes, zero) {
        Ok(puzzles) => puzzles,
        Err(refusal) => return assert!(!refusal.to_string().contains(char::is_control)),
    };
    assert!(!puzzles.is_empty());
    for puzzle in puzzles {
        let by_id: Puzzle = puzzle.to_game_id().parse().unwrap();
        assert_eq!(
            (by_id.board(), by_id.kinds()),
            (puzzle.board(), puzzle.kinds())
        );
        let by_rows = Puzzle::from_bytes(puzzle.to_digits().as_bytes(), Zero::Kind).unwrap();
        assert_eq!(by_rows.board(), puzzle.board());
        puzzle.fit_rules(&Rules::samegame()).ok();
    }
});
