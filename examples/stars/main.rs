//! Stars in the terminal: pop groups of tiles before the clock runs out.

mod animation;
mod app;
mod layout;
mod source;
mod view;

use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use examples::files::Files;
use examples::{Failure, terminal};
use stars_core::Rules;

use crate::app::Stars;
use crate::source::{Source, Viewer};

/// Pop groups of touching tiles before the clock runs out, with the mouse or the keyboard.
#[derive(Parser)]
#[command(name = "stars")]
struct Options {
    /// The rule set to play
    #[arg(long, default_value = "timed", conflicts_with_all = ["load", "replay"])]
    #[arg(value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    rules: String,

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
    let mut stars = if let Some(replay) = files.watched()? {
        Stars::watching(replay)
    } else if let Some(game) = files.loaded()? {
        Stars::loaded(game)
    } else {
        let seed = options.seed.unwrap_or_else(terminal::fresh_seed);
        Stars::new(Rules::preset(&options.rules)?, seed)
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
