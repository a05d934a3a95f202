//! Stars in the terminal: pop groups of tiles before the clock runs out.

mod animation;
mod app;
mod layout;
mod view;

use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use examples::{Failure, terminal};
use stars_core::Rules;

use crate::app::Stars;

/// Pop groups of touching tiles before the clock runs out, with the mouse or the keyboard.
#[derive(Parser)]
#[command(name = "stars")]
struct Options {
    /// The rule set to play
    #[arg(long, default_value = "timed")]
    #[arg(value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    rules: String,

    /// The seed of the first game; each new game takes the next [default: random]
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    examples::exit(play(Options::parse()))
}

fn play(options: Options) -> Result<(), Failure> {
    let rules = Rules::preset(&options.rules)?;
    let seed = options.seed.unwrap_or_else(terminal::fresh_seed);
    terminal::run(&mut Stars::new(rules, seed))
}
