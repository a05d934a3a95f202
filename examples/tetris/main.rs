//! A falling-block game in the terminal, on `tetris-core`.

mod app;
mod keys;
mod play;
mod tiles;
mod title;
mod view;
mod viewer;

use std::process::ExitCode;

use clap::Parser;
use examples::files::Files;
use examples::{Failure, terminal};
use tetris_core::{Position, Replay, Rules};

use crate::app::Tetris;
use crate::viewer::Viewer;

/// Days of play, and a few seconds to check.
const MAX_REPLAY_WORK: u64 = 100_000_000;

/// Tetris in the terminal. Arrows move, up rotates, space drops, Esc pauses and q quits.
#[derive(Parser)]
#[command(name = "tetris")]
struct Options {
    /// Deal every game from this seed, instead of a fresh one each time
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    seed: Option<u64>,

    #[command(flatten)]
    files: Files,
}

fn main() -> ExitCode {
    examples::exit(play(&Options::parse()))
}

fn play(options: &Options) -> Result<(), Failure> {
    let files = &options.files;
    files.check_writable()?;
    if let Some(replay) = files.watched()? {
        return watch(replay, files);
    }
    let mut app = match files.loaded()? {
        Some(game) => Tetris::loaded(game),
        None => Tetris::new(Rules::basic(), options.seed),
    };
    let played = terminal::run(&mut app);
    if let Some(recorder) = app.recorder() {
        // A terminal that fails in mid-game loses no move, and one that never opened replaces no
        // file.
        if played.is_ok() || recorder.position() > Position::default() {
            files.store(recorder.game(), recorder.replay())?;
        }
    }
    played
}

fn watch(replay: Replay, files: &Files) -> Result<(), Failure> {
    replay.verify(replay.start(), MAX_REPLAY_WORK)?;
    let mut viewer = Viewer::new(replay);
    terminal::run(&mut viewer)?;
    files.store(viewer.playback().game(), viewer.playback().replay())
}
