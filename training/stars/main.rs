//! Trains the network of the stars solver on its own games over random boards.

mod course;
mod lessons;
mod model;

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use crate::course::Course;

const ROUNDS_PER_REPORT: u32 = 500;

/// Trains the stars solver's network. The same options give the same weights on any machine.
#[derive(Parser)]
#[command(name = "stars_train")]
struct Options {
    /// The file to write, at every report
    out: PathBuf,
    /// How many rounds of 2,048 boards to learn from
    #[arg(long, default_value_t = 18_000, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The seed of all chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> ExitCode {
    let Options { out, rounds, seed } = Options::parse();
    let mut course = Course::new(seed);
    println!("rounds  worth of a game  error");
    for round in 1..=rounds {
        course.advance(round, rounds);
        if round == 1 || round % ROUNDS_PER_REPORT == 0 || round == rounds {
            let tally = std::mem::take(&mut course.tally);
            let worth = tally.worth / f64::from(tally.games.max(1));
            let error = (tally.squared_error / tally.studied as f64).sqrt();
            println!("{round:6}  {worth:15.0}  {error:5.3}");
            if let Err(cause) = fs::write(&out, course.network.0) {
                eprintln!("error: cannot write {}: {cause}", out.display());
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}
