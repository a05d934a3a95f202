//! Trains one of the tetris bot's networks, by value iteration on the bot's own search.

mod model;
mod noise;
mod practice;

use std::collections::VecDeque;
use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use game_support::Deal;
use tetris_core::bot::training::{BYTES, Leaf, Trial, Weights};
use tetris_core::{Goal, Rules};

use crate::model::Model;
use crate::noise::Noise;
use crate::practice::{Practice, Tally};

/// The searches between two updates of the network that they use.
const BATCH: usize = 2048;
/// Of the samples so far, the newest one in so many is kept for repeating. Older targets mislead.
const KEPT_ONE_IN: usize = 20;
const BATCHES_PER_REPORT: u32 = 100;
/// Random weights learn the first things as well from shallow searches, which are cheap.
const BATCHES_PER_DEPTH: u32 = 200;
/// In those, T-spins send so many lines. At its true worth the bot never learns to build a triple.
const LURE: [u8; 4] = [0, 2, 4, 12];
/// And the future is discounted by up to so much more a piece, or the bot learns to hoard its stack.
const FIRST_HASTE: f32 = 0.06;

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
    /// Start from these weights, instead of random ones and shallow searches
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
    /// The lines of garbage that a game gets in 100 pieces
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=300))]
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
    let rules = match options.mode {
        Mode::Guideline => Rules::guideline(),
        Mode::League => Rules::league(),
        Mode::Cheese => Rules::cheese().to_builder().goal(Goal::Off).build()?,
    };
    let lure = rules.attack().clone().with_spin(Some(LURE));
    let lure = rules.to_builder().attack(lure).build()?;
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
    let mut noise = Noise::new();
    let mut practice = Practice::new(&rules, options.pressure, deal);
    let (mut weights, mut memory, mut squares) =
        (Box::new(Weights([0; BYTES])), VecDeque::new(), 0.0);
    model.publish(&mut weights.0);
    println!("batches  lines a piece  defeats in 1,000 pieces  error");
    for batch in 1..=options.batches {
        let depth = match options.from {
            Some(_) => options.depth.into(),
            None => batch.div_ceil(BATCHES_PER_DEPTH).min(options.depth.into()),
        };
        let haste = FIRST_HASTE * (1.0 - depth as f32 / f32::from(options.depth));
        // The steps shrink to nothing over the second half, and the noise in the weights with them.
        let left = (options.batches - batch + 1) as f32 / options.batches as f32;
        model.pace = (2.0 * left).min(1.0);
        let trial = Trial {
            rules: if depth < options.depth.into() {
                &lure
            } else {
                &rules
            },
            weights: &weights,
            depth: depth as usize,
            breadth: options.breadth.into(),
            incoming: 0,
        };
        let lessons: Vec<_> = (0..BATCH)
            .map(|_| practice.next_lesson(trial, haste, deal))
            .collect();
        // Only differences matter, and values about 0 need not be built up line by line.
        let mean = lessons.iter().map(|lesson| lesson.value).sum::<f32>() / BATCH as f32;
        for lesson in lessons {
            for leaf in [lesson.leaf.mirrored(), lesson.leaf] {
                let features = features_of(&leaf, &rules);
                let sample = noise.sample(features, lesson.value - mean, lesson.surprise);
                let error = model.learn(&sample);
                noise.learn(&sample, lesson.surprise, error);
                squares += f64::from(error).powi(2);
                memory.push_front(sample);
            }
            // A deeper search is dearer, so more is made of it.
            for _ in 2..2 * depth {
                model.learn(&memory[deal.below(memory.len() as u32) as usize]);
            }
        }
        memory.truncate(batch as usize * 2 * BATCH / KEPT_ONE_IN);
        model.publish(&mut weights.0);
        if batch % BATCHES_PER_REPORT == 0 || batch == options.batches {
            let lessons = f64::from((batch - 1) % BATCHES_PER_REPORT + 1) * 2.0 * BATCH as f64;
            let error = (std::mem::take(&mut squares) / lessons).sqrt();
            report(batch, std::mem::take(&mut practice.tally), error);
            fs::write(&options.out, weights.0)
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
