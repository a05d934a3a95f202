//! Plays a move of each game and verifies its replay, which with `serde` goes through JSON first.

use std::error::Error;

/// The crates share names and no trait, so only a macro can treat them alike.
macro_rules! play {
    ($krate:ident, $start:expr, $action:expr) => {{
        let mut recorder = $krate::Recorder::new($start.clone());
        assert!(!recorder.apply($action)?.is_empty());
        let replay = recorder.replay();
        #[cfg(feature = "serde")]
        let replay: $krate::Replay = serde_json::from_str(&serde_json::to_string(replay)?)?;
        let policy = $krate::Policy::new().allow_unfinished();
        assert_eq!(replay.verify_with(&$start, policy)?.game(), recorder.game());
        assert_ne!(recorder.game().board(), $start.board());
    }};
}

fn main() -> Result<(), Box<dyn Error>> {
    let tetris = tetris_core::Game::new(tetris_core::Rules::guideline(), 7);
    play!(tetris_core, tetris, tetris_core::Action::HardDrop);

    let gomoku = gomoku_core::Game::new(gomoku_core::Rules::renju());
    let center = gomoku.board().center();
    play!(gomoku_core, gomoku, gomoku_core::Action::Place(center));

    let stars = stars_core::Game::new(stars_core::Rules::popstar(), 7);
    let cell = stars.hint().ok_or("the deal has no move")?;
    play!(stars_core, stars, stars_core::Action::Pop(cell));

    let serde = cfg!(feature = "serde");
    println!("The packages work (serde: {serde}).");
    Ok(())
}
