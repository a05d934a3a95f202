//! Stars in the terminal: pop groups of tiles against the clock, or as PopStar or SameGame.

mod app;
mod hint;
mod layout;
mod notice;
mod panel;
mod source;
mod view;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::{ArgPredicate, PossibleValuesParser};
use examples::files::{self, Files};
use examples::{Failure, terminal};
use stars_core::{Game, Puzzle, Rules, Setup, Zero};

use crate::app::Stars;
use crate::source::{Source, Viewer};

/// Pop groups of touching tiles, with the mouse or the keyboard.
#[derive(Parser)]
#[command(name = "stars")]
struct Options {
    /// The rule set to play
    #[arg(long, default_value = "timed", conflicts_with_all = ["load", "replay"])]
    #[arg(value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    #[arg(default_value_if("board", ArgPredicate::IsPresent, "samegame"))]
    rules: String,

    /// Start from the board in FILE, as rows or a game ID; the rules then default to samegame
    #[arg(long, value_name = "FILE", conflicts_with_all = ["load", "replay"])]
    board: Option<PathBuf>,

    /// The seed of the first game; each new game takes the next [default: random]
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    seed: Option<u64>,

    #[command(flatten)]
    files: Files,
}

fn main() -> ExitCode {
    examples::exit(play(Options::parse()))
}

fn game_on(path: &Path, rules: &Rules, seed: u64) -> Result<Game, Failure> {
    let bytes = files::read(path)?;
    let start = || -> Result<Game, Failure> {
        let puzzle = Puzzle::from_bytes(&bytes, Zero::Infer)?;
        let setup = Setup::new().board(puzzle.board().clone());
        Ok(Game::with_setup(puzzle.fit(rules)?, setup, seed)?)
    };
    start().map_err(|cause| format!("cannot play {}: {cause}", path.display()).into())
}

fn play(options: Options) -> Result<(), Failure> {
    let files = options.files;
    files.check_writable()?;
    let mut stars = if let Some(replay) = files.watched()? {
        Stars::watching(replay)
    } else if let Some(game) = files.loaded()? {
        Stars::loaded(game)
    } else {
        let seed = options.seed.unwrap_or_else(terminal::fresh_seed);
        let rules = Rules::preset(&options.rules)?;
        match &options.board {
            Some(path) => Stars::from_file(game_on(path, &rules, seed)?, seed),
            None => Stars::new(Game::new(rules, seed), seed),
        }
    };
    let played = terminal::run(&mut stars);
    if played.is_ok() || stars.has_run() {
        files.store(stars.source().game(), stars.source().replay())?;
    }
    played?;
    match stars.source() {
        Source::Watch(Viewer {
            fault: Some(fault), ..
        }) => Err(fault.clone().into()),
        _ => Ok(()),
    }
}
