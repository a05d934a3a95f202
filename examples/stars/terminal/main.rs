//! Stars in the terminal: pop groups of tiles against the clock, or as PopStar or SameGame.

mod app;
mod hint;
mod layout;
mod notice;
mod panel;
mod view;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use examples::files::Files;
use examples::stars::board_file::{ZeroMeans, read_game};
use examples::{Failure, terminal};
use stars_core::{Game, Rules};

use crate::app::Stars;
use crate::view::Scene;

/// Pop groups of touching tiles, with the mouse or the keyboard.
#[derive(Parser)]
#[command(name = "stars")]
struct Options {
    /// The rule set to play [default: timed, or samegame with --board]
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    #[arg(value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    rules: Option<String>,

    /// Start from the board in FILE, as rows or a game ID, whose points hold without --rules
    #[arg(long, value_name = "FILE", conflicts_with_all = ["load", "replay"])]
    board: Option<PathBuf>,

    /// What a 0 in that file stands for, where the file leaves that open
    #[arg(long, value_enum, requires = "board")]
    zero: Option<ZeroMeans>,

    /// The seed of the first game; each new game takes the next [default: random]
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    seed: Option<u64>,

    #[command(flatten)]
    files: Files,
}

fn main() -> ExitCode {
    examples::exit(play(Options::parse()))
}

fn play(options: Options) -> Result<(), Failure> {
    let files = options.files;
    files.check_writable()?;
    if let Some(replay) = files.watched()? {
        return terminal::watch::<Game, Scene>(replay, &files);
    }
    let mut stars = if let Some(game) = files.loaded()? {
        Stars::loaded(game)
    } else {
        let seed = options.seed.unwrap_or_else(terminal::fresh_seed);
        let preset = options.rules.as_deref();
        match &options.board {
            Some(path) => Stars::from_file(read_game(path, options.zero, preset, seed)?, seed),
            None => Stars::new(
                Game::new(Rules::preset(preset.unwrap_or("timed"))?, seed),
                seed,
            ),
        }
    };
    terminal::play(&mut stars, &files)
}
