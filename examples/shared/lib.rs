//! Plumbing that the example frontends share.

#[cfg(not(target_arch = "wasm32"))]
pub mod files;
#[cfg(not(target_arch = "wasm32"))]
pub mod terminal;
#[cfg(feature = "window")]
pub mod window;

// What only one game's programs share lies in that game's folder.
#[path = "../gomoku/common/mod.rs"]
pub mod gomoku;
#[path = "../stars/common/mod.rs"]
pub mod stars;
#[path = "../tetris/common/mod.rs"]
pub mod tetris;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

/// Anything that can go wrong in a frontend.
pub type Failure = Box<dyn Error>;

/// What to ask before a new game replaces one that is under way.
pub const GIVE_UP: &str = "Give up this game?";

/// Ends `main`: prints a failure as a sentence, where `main` itself would print its `Debug` form.
pub fn exit(result: Result<(), Failure>) -> ExitCode {
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            // `eprintln!` would panic if the terminal has been closed.
            let _ = writeln!(io::stderr(), "error: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// `text` as the start of a sentence.
pub fn capitalized(text: impl Display) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// Compiles and runs the code in the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;
    #[doc = include_str!("../../docs/architecture.md")]
    struct Architecture;
    #[doc = include_str!("../../docs/determinism.md")]
    struct Determinism;
    #[doc = include_str!("../../docs/game-loop.md")]
    struct GameLoop;
    #[doc = include_str!("../../docs/gomoku.md")]
    struct Gomoku;
    #[doc = include_str!("../../docs/gomoku-bot.md")]
    struct GomokuBot;
    #[doc = include_str!("../../docs/gomoku-records.md")]
    struct GomokuRecords;
    #[doc = include_str!("../../docs/stars.md")]
    struct Stars;
    #[doc = include_str!("../../docs/stars-blast.md")]
    struct StarsBlast;
    #[doc = include_str!("../../docs/tetris.md")]
    struct Tetris;
    #[doc = include_str!("../../docs/tetris-versus.md")]
    struct TetrisVersus;
    #[doc = include_str!("../../docs/tetris-bot.md")]
    struct TetrisBot;
    #[doc = include_str!("../../docs/tetris-perfect-clears.md")]
    struct TetrisPerfectClears;
    #[doc = include_str!("../../docs/tetris-stats.md")]
    struct TetrisStats;
}
