//! Gomoku in the terminal, for two players at one keyboard or mouse.

mod app;
mod board_view;
mod panel;

use std::process::ExitCode;

use clap::Parser;
use examples::{Failure, terminal};
use gomoku_core::Rules;

use app::Gomoku;

/// Five in a row for two players, with the mouse or the keyboard.
#[derive(Parser)]
#[command(name = "gomoku")]
struct Options {
    /// Points along a side, from 5 to 26; up to 23 fit a terminal of 80 x 24
    #[arg(long, default_value_t = Rules::freestyle().size())]
    size: u8,

    /// Forbid taking moves back
    #[arg(long)]
    no_undo: bool,
}

fn main() -> ExitCode {
    examples::exit(play(&Options::parse()))
}

fn play(options: &Options) -> Result<(), Failure> {
    let rules = Rules::freestyle()
        .to_builder()
        .size(options.size)
        .allow_undo(!options.no_undo)
        .build()?;
    terminal::run(&mut Gomoku::new(rules))
}
