//! A falling-block game in the terminal, on `tetris-core`.

mod app;
mod keys;
mod play;
mod tiles;
mod title;
mod view;

use std::process::ExitCode;

use clap::Parser;
use examples::terminal;
use tetris_core::Rules;

use crate::app::Tetris;

/// Tetris in the terminal. Arrows move, up rotates, space drops, Esc pauses and q quits.
#[derive(Parser)]
#[command(name = "tetris")]
struct Options {
    /// Deal every game from this seed, instead of a fresh one each time
    #[arg(long)]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let mut app = Tetris::new(Rules::basic(), options.seed);
    examples::exit(terminal::run(&mut app))
}
