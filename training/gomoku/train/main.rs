//! Makes the gomoku bot's weights from nothing: each generation plays games against itself, and
//! the network learns the scores and the moves of their searches.

#[path = "../common/mod.rs"]
mod common;
mod model;
mod network;
mod samples;
mod self_play;

use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use common::{Dice, Failure, about, keep_weights};
use model::{BATCH, Model};
use network::Loss;
use samples::Sample;
use self_play::PlayedGame;

/// Trains the gomoku bot by self-play. The same options write the same file on every platform.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 10)]
    generations: u32,
    /// The games of each generation
    #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The most steps of search for a move; early generations take fewer
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..=30))]
    steps: u32,
    /// The threads that play
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=12))]
    threads: u8,
    /// Where the weights go, after each generation
    #[arg(long, default_value = "gomoku-core/src/bot/weights.bin")]
    out: PathBuf,
    /// A folder for each generation's games. Those that it holds are not played again, so a run
    /// that was stopped goes on
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// How often a generation's fitting draws a position, for each new one.
const DRAWS: usize = 8;
const RATE: f32 = 0.004;

fn main() -> ExitCode {
    let trained = train(&Options::parse());
    trained
        .map_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn train(options: &Options) -> Result<(), Failure> {
    let mut model = Model::new(&mut Dice::new(options.seed, 0));
    let mut generations: Vec<Vec<Sample>> = Vec::new();
    for generation in 1..=options.generations {
        let fresh = samples::samples(&games(options, generation, &mut model)?)?;
        let (count, unseen) = (fresh.len(), model.test(fresh.iter().step_by(2)));
        generations.push(fresh);
        // The oldest games are the weakest.
        let forgotten = generations.len() / 3;
        generations[..forgotten].fill(Vec::new());
        let window = Vec::from_iter(generations.iter().flatten());
        let mut dice = Dice::new(options.seed, 2 * u64::from(generation));
        let seen = fit(&mut model, &window, DRAWS * count / BATCH, &mut dice);
        fs::write(&options.out, model.weights_file())
            .map_err(|error| about(&options.out, error))?;
        let [unseen, seen] = [unseen, seen].map(|loss| {
            let error = (loss.squared_error / loss.samples).sqrt();
            format!(
                "score {error:.4}, policy {:.3}",
                loss.surprise / loss.choices
            )
        });
        println!(
            "generation {generation}: {count} positions; loss on them {unseen}; in fitting {seen}"
        );
    }
    Ok(())
}

fn games(
    options: &Options,
    generation: u32,
    model: &mut Model,
) -> Result<Vec<PlayedGame>, Failure> {
    let file = (options.keep.as_ref()).map(|folder| folder.join(format!("games-{generation}.txt")));
    if let Some(file) = file.as_ref().filter(|file| file.exists()) {
        let text = fs::read_to_string(file).map_err(|error| about(file, error))?;
        return (text
            .lines()
            .map(|line| line.parse().map_err(|error| about(file, error))))
        .collect();
    }
    let (weights, steps) = (
        keep_weights(model.weights_file())?,
        options.steps.min(generation.div_ceil(2)),
    );
    let mut dice = Dice::new(options.seed, 2 * u64::from(generation) + 1);
    let games = self_play::play_games(
        weights,
        options.games as usize,
        steps,
        options.threads.into(),
        &mut dice,
    );
    if let (Some(folder), Some(file)) = (&options.keep, &file) {
        let text = String::from_iter(games.iter().map(|game| format!("{game}\n")));
        // A run that is stopped here must not leave half a generation.
        let draft = file.with_extension("part");
        let written = fs::create_dir_all(folder).and_then(|()| fs::write(&draft, text));
        written
            .and_then(|()| fs::rename(&draft, file))
            .map_err(|error| about(file, error))?;
    }
    Ok(games)
}

/// Learns from so many random `batches` of `samples`, at a rate that falls to 0.
fn fit(model: &mut Model, samples: &[&Sample], batches: usize, dice: &mut Dice) -> Loss {
    let mut loss = Loss::default();
    for done in 0..batches {
        let batch = Vec::from_iter((0..BATCH).map(|_| samples[dice.below(samples.len())]));
        let rate = RATE * (1.0 - done as f32 / batches as f32) * (done as f32 / 20.0).min(1.0);
        model.learn(&batch, rate, &mut loss);
    }
    loss
}
