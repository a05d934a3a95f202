//! A falling-block game in the terminal, on `tetris-core`.

mod app;
mod play;
mod stored;
mod title;

use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use examples::files::Files;
use examples::tetris::terminal::callout::Callouts;
use examples::tetris::terminal::table::Table;
use examples::{Failure, terminal};
use serde::Serialize;
use tetris_core::{Game, Match, Replay, Rules, Strength};

use crate::app::Tetris;
use crate::play::Lineup;
use crate::stored::Stored;

/// Tetris in the terminal. Arrows move, up rotates, space drops, c holds, Esc pauses and q quits.
#[derive(Parser)]
#[command(name = "tetris")]
struct Options {
    /// The rules [default: basic, or guideline with --versus]
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    #[arg(value_parser = PossibleValuesParser::new(Rules::preset_names()))]
    rules: Option<String>,

    /// Start at this level
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    level: Option<u32>,

    /// Deal every game from this seed, instead of a fresh one each time
    #[arg(long, conflicts_with_all = ["load", "replay"])]
    seed: Option<u64>,

    /// Watch a bot play in your place: easy, medium (the default), hard or expert
    #[arg(long, value_name = "STRENGTH", conflicts_with = "replay")]
    bot: Option<Option<Strength>>,

    /// Play against a bot: easy, medium (the default), hard or expert
    #[arg(long, value_name = "STRENGTH", conflicts_with = "replay")]
    versus: Option<Option<Strength>>,

    /// How many keys a bot presses in a second [default: 5 against you, or else 20]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=30), conflicts_with = "replay")]
    pace: Option<u16>,

    #[command(flatten)]
    files: Files,
}

impl Options {
    fn rules(&self) -> Result<Rules, Failure> {
        let usual = if self.versus.is_some() {
            "guideline"
        } else {
            "basic"
        };
        let name = self.rules.as_deref().unwrap_or(usual);
        let rules = Rules::preset(name)?;
        match self.level {
            Some(level) => Ok(rules.to_builder().start_level(level).build()?),
            None => Ok(rules),
        }
    }

    fn lineup(&self) -> Lineup {
        let opponent = self.versus.flatten().unwrap_or_default();
        let usual_pace = if self.bot.is_some() { 20 } else { 5 };
        Lineup {
            bots: [self.bot.map(Option::unwrap_or_default), Some(opponent)],
            presses_per_second: self.pace.unwrap_or(usual_pace),
        }
    }
}

fn main() -> ExitCode {
    examples::exit(run(&Options::parse()))
}

fn run(options: &Options) -> Result<(), Failure> {
    let files = &options.files;
    files.check_writable()?;
    match files.watched()? {
        Some(Stored::Solo(replay)) => return terminal::watch::<Game, Callouts>(replay, files),
        Some(Stored::Versus(replay)) => return terminal::watch::<Match, Callouts>(replay, files),
        None => {}
    }
    let (seed, lineup) = (options.seed, options.lineup());
    match (files.loaded()?, options.versus.is_some()) {
        (Some(Stored::Solo(_)), true) => Err("--versus cannot go on from a one-player save".into()),
        (Some(Stored::Solo(game)), false) => play::<Game>(Tetris::loaded(game, lineup), files),
        (Some(Stored::Versus(saved)), _) => play::<Match>(Tetris::loaded(saved, lineup), files),
        (None, false) => play::<Game>(Tetris::new(options.rules()?, seed, lineup), files),
        (None, true) => play::<Match>(Tetris::new(options.rules()?, seed, lineup), files),
    }
}

fn play<T: Table + Serialize + 'static>(mut app: Tetris<T>, files: &Files) -> Result<(), Failure>
where
    Replay<T>: Serialize,
{
    terminal::play(&mut app, files)
}
