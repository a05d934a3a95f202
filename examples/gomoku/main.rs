//! Gomoku in the terminal, for two players at one keyboard or mouse.

mod app;
mod board_view;
mod panel;
mod screen;
mod viewer;

use std::process::ExitCode;

use clap::Parser;
use examples::files::Files;
use examples::{Failure, terminal};
use gomoku_core::{Game, Replay, Rules, RulesError};

use app::Gomoku;
use viewer::Viewer;

/// Five in a row for two players, with the mouse or the keyboard.
#[derive(Parser)]
#[command(name = "gomoku")]
struct Options {
    /// Points along a side, from 5 to 26; up to 23 fit a terminal of 80 x 24
    #[arg(long, default_value_t = Rules::freestyle().size(), conflicts_with_all = ["load", "replay"])]
    size: u8,

    /// Forbid taking moves back
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    no_undo: bool,

    #[command(flatten)]
    files: Files,
}

impl Options {
    fn rules(&self) -> Result<Rules, RulesError> {
        let builder = Rules::freestyle().to_builder();
        builder.size(self.size).allow_undo(!self.no_undo).build()
    }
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
    let game = match files.loaded()? {
        Some(game) => game,
        None => Game::new(options.rules()?),
    };
    let mut app = Gomoku::new(game);
    let played = terminal::run(&mut app);
    let recorder = app.recorder();
    // A terminal that fails in mid-game loses no move, and one that never opened replaces no file.
    if played.is_ok() || recorder.position().inputs() > 0 {
        files.store(recorder.game(), recorder.replay())?;
    }
    played
}

fn watch(replay: Replay, files: &Files) -> Result<(), Failure> {
    replay.verify(replay.start(), Replay::MAX_STEPS as u64)?;
    let mut viewer = Viewer::new(replay);
    terminal::run(&mut viewer)?;
    files.store(viewer.playback().game(), viewer.playback().replay())
}
