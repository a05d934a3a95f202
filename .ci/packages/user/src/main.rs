//! Plays a move of each game and verifies its replay, which with `serde` goes through JSON first.
//! With `full` it also uses what the other default features bring.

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
    #[cfg(feature = "tetris-core")]
    {
        use tetris_core::{Action, Bot, Game, Rules, Strength};

        let game = Game::new(Rules::guideline(), 7);
        play!(tetris_core, game, Action::HardDrop);
        assert!(Bot::new(&game, Strength::Hard).best().is_some());
        #[cfg(feature = "full")]
        assert_eq!(
            "v115@vhAAgH".parse::<tetris_core::Fumen>()?.pages().len(),
            1
        );
    }

    #[cfg(feature = "gomoku-core")]
    {
        use gomoku_core::{Action, Game, Rules};

        let game = Game::new(Rules::renju());
        play!(gomoku_core, game, Action::Place(game.board().center()));
        #[cfg(feature = "full")]
        {
            use gomoku_core::{Bot, Record, Strength};

            let game = Record::from_bytes(b"h8i9")?.to_game(Rules::freestyle())?;
            assert!(Bot::new(&game, Strength::Easy).best().is_some());
        }
    }

    #[cfg(feature = "stars-core")]
    {
        use stars_core::{Action, Game, Rules};

        let game = Game::new(Rules::popstar(), 7);
        let cell = game.hint().ok_or("the deal has no move")?;
        play!(stars_core, game, Action::Pop(cell));
        #[cfg(feature = "full")]
        assert_eq!(stars_core::Level::campaign().len(), 20);
    }

    let full = cfg!(feature = "full");
    println!("The crates work (default features: {full}).");
    Ok(())
}
