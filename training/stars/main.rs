//! Trains the network of the stars solver on its own games over random boards.

mod course;
mod lessons;
mod model;

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use stars_core::solver::training::Network;

use crate::course::Course;

const ROUNDS_PER_REPORT: u32 = 500;

/// Trains the stars solver's network. The same options give the same weights on any machine.
#[derive(Parser)]
#[command(name = "stars_train")]
struct Options {
    /// The file to write, at every report
    out: PathBuf,
    /// How many rounds of 2,048 boards the first course has. The second has a sixth as many
    #[arg(long, default_value_t = 18_000, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// The seed of all chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Take these weights in place of the first course
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

fn read(path: &Path) -> Result<Box<Network>, String> {
    let failure = |cause: &dyn Display| format!("cannot read {}: {cause}", path.display());
    let bytes = fs::read(path).map_err(|cause| failure(&cause))?;
    let weights = bytes
        .try_into()
        .map_err(|_| failure(&"not the size of a network"))?;
    Ok(Box::new(Network(weights)))
}

fn follow(mut course: Course, out: &Path) -> Result<Box<Network>, String> {
    println!("rounds  worth of a game  error");
    for round in 1..=course.rounds() {
        course.advance(round);
        if round == 1 || round % ROUNDS_PER_REPORT == 0 || round == course.rounds() {
            let tally = std::mem::take(&mut course.tally);
            let worth = tally.worth / f64::from(tally.games.max(1));
            let error = (tally.squared_error / tally.studied as f64).sqrt();
            println!("{round:6}  {worth:15.0}  {error:5.3}");
            fs::write(out, &course.network.0[..])
                .map_err(|cause| format!("cannot write {}: {cause}", out.display()))?;
        }
    }
    Ok(course.network)
}

fn train(options: &Options) -> Result<(), String> {
    let Options { rounds, seed, .. } = *options;
    let network = match &options.from {
        Some(path) => read(path)?,
        None => follow(Course::first(seed, rounds), &options.out)?,
    };
    follow(
        Course::second(seed, rounds.div_ceil(6), &network),
        &options.out,
    )
    .map(drop)
}

fn main() -> ExitCode {
    match train(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::FAILURE
        }
    }
}
