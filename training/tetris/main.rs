//! Trains one of the tetris bot's networks, by value iteration on the bot's own search.

mod model;
mod practice;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use game_support::Deal;
use tetris_core::bot::training::{BYTES, Leaf, Trial};
use tetris_core::{Goal, Rules};

use crate::model::Model;
use crate::practice::{Practice, Tally};

/// The searches between two updates of the network that they use.
const BATCH: usize = 2048;
/// The lessons that are kept for repeating.
const MEMORY: usize = 200_000;
const BATCHES_PER_REPORT: u32 = 25;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Mode {
    Guideline,
    League,
    Cheese,
}

/// Trains a network of the tetris bot. The same options give the same weights on any machine.
#[derive(Parser)]
#[command(name = "tetris_train")]
struct Options {
    /// The rules to train for
    mode: Mode,
    /// The file to write, at every report
    out: PathBuf,
    /// Start from these weights, instead of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// The pieces that each search sees
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=16))]
    depth: u8,
    /// The lines of play that it follows after each piece
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u16).range(1..))]
    breadth: u16,
    /// How many batches of 2,048 searches to learn from
    #[arg(long, default_value_t = 500)]
    batches: u32,
    /// The most lines of garbage that a game gets in 100 pieces; none arrive under cheese
    #[arg(long, default_value_t = 90, value_parser = clap::value_parser!(u32).range(..=300))]
    pressure: u32,
    /// The seed of all chance
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let (rules, pressure) = match options.mode {
        Mode::Guideline => (Rules::guideline(), options.pressure),
        Mode::League => (Rules::league(), options.pressure),
        Mode::Cheese => (Rules::cheese().to_builder().goal(Goal::Off).build()?, 0),
    };
    let deal = &mut Deal::new(options.seed, 0, 0);
    let mut model = match &options.from {
        Some(path) => {
            let failure = |cause| format!("cannot read {}: {cause}", path.display());
            let bytes = fs::read(path).map_err(|cause| failure(cause.to_string()))?;
            let weights = bytes.as_slice().try_into();
            Model::from_bytes(weights.map_err(|_| failure(format!("it must have {BYTES} bytes")))?)
        }
        None => Model::random(deal),
    };
    let mut practice = Practice::new(&rules, pressure, deal);
    let (mut weights, mut memory, mut squares) = (Box::new([0; BYTES]), Vec::new(), 0.0);
    model.publish(&mut weights);
    println!("batches  lines a piece  defeats in 1,000 pieces  error");
    for batch in 1..=options.batches {
        let trial = Trial {
            rules: &rules,
            weights: &weights,
            depth: options.depth.into(),
            breadth: options.breadth.into(),
            incoming: 0,
        };
        let lessons: Vec<_> = (0..BATCH)
            .map(|_| practice.next_lesson(trial, deal))
            .collect();
        // Only differences matter, and values about 0 need not be built up line by line.
        let mean = lessons.iter().map(|lesson| lesson.value).sum::<f32>() / BATCH as f32;
        for lesson in lessons {
            for leaf in [lesson.leaf.mirrored(), lesson.leaf] {
                let (features, target) = (features_of(&leaf, &rules), lesson.value - mean);
                squares += f64::from(model.learn(&features, target)).powi(2);
                match memory.len() {
                    MEMORY => memory[deal.below(MEMORY as u32) as usize] = (features, target),
                    _ => memory.push((features, target)),
                }
            }
            // A deeper search is dearer, so more is made of it.
            for _ in 1..options.depth {
                let (features, target) = &memory[deal.below(memory.len() as u32) as usize];
                model.learn(features, *target);
            }
        }
        model.publish(&mut weights);
        if batch % BATCHES_PER_REPORT == 0 || batch == options.batches {
            let lessons = f64::from((batch - 1) % BATCHES_PER_REPORT + 1) * 2.0 * BATCH as f64;
            let error = (std::mem::take(&mut squares) / lessons).sqrt();
            report(batch, std::mem::take(&mut practice.tally), error);
            fs::write(&options.out, weights.as_slice())
                .map_err(|cause| format!("cannot write {}: {cause}", options.out.display()))?;
        }
    }
    Ok(())
}

fn features_of(leaf: &Leaf, rules: &Rules) -> Vec<u16> {
    let mut features = Vec::with_capacity(48);
    leaf.features(rules, |feature| features.push(feature as u16));
    features
}

fn report(batch: u32, tally: Tally, error: f64) {
    let pieces = tally.pieces as f64;
    let (lines, defeats) = (tally.lines / pieces, 1e3 * tally.defeats as f64 / pieces);
    println!("{batch:7}  {lines:13.3}  {defeats:23.2}  {error:5.2}");
}
