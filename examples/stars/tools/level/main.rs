//! Tests tap-to-blast levels: a bot plays each many times, and the results are summed up.

mod plot;
mod report;
#[cfg(test)]
mod tests;
mod trial;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use examples::stars::board_file::read_level;
use examples::stars::folder::{files_in, has_extension};
use examples::{Failure, exit, files};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use stars_core::Level;

use report::Report;
use trial::{Player, Trial};

/// Plays each level many times and tells how hard it is, and which move limit would suit it.
#[derive(Parser)]
#[command(name = "stars_level")]
struct Options {
    /// Level files in TOML or JSON, or folders of them
    #[arg(value_name = "LEVEL", required_unless_present = "campaign")]
    levels: Vec<PathBuf>,
    /// Test the 20 levels that come with the crate
    #[arg(long)]
    campaign: bool,
    /// Who plays
    #[arg(long, value_enum, ignore_case = true, default_value_t = Player::Casual)]
    bot: Player,
    /// Games for each level [default: 2000, or 100 for the expert]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// The win rate to suggest a move limit for, as 60% or 0.6
    #[arg(long, value_name = "RATE", default_value = "60%", value_parser = share)]
    win_rate: f64,
    /// The time that a tap takes, in a level with a clock
    #[arg(long, value_name = "MS", default_value_t = 2000)]
    tap_millis: u64,
    /// The games have this seed and those after it
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many games run side by side; the results are the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the results as JSON, with shares from 0 to 1
    #[arg(long)]
    json: bool,
    /// Draw the win rates of the levels, in order
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
}

fn share(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').trim().replace(',', ".");
    match (number.parse::<f64>(), text.ends_with('%')) {
        (Ok(1.0), false) => Err("that could be either; write 1% or 100%"),
        (Ok(share), false) if share > 0.0 && share < 1.0 => Ok(share),
        (Ok(percent), _) if percent > 0.0 && percent <= 100.0 => Ok(percent / 100.0),
        _ => Err("expected a rate above 0 and up to 100%, such as 60% or 0.6"),
    }
}

/// Each level with the name of its file. The mistakes of all files are told at once.
fn read_levels(options: &Options) -> Result<Vec<(String, Level)>, Failure> {
    let (mut levels, mut mistakes) = (Vec::new(), Vec::new());
    if options.campaign {
        levels.extend(
            (1..)
                .map(|number| format!("level {number}"))
                .zip(Level::campaign()),
        );
    }
    for given in &options.levels {
        let paths = match given.is_dir() {
            true => files_in(given, &["toml", "json"])?,
            false => vec![given.clone()],
        };
        for path in paths {
            match read_level(&path) {
                Ok(level) => levels.push((path.display().to_string(), level)),
                Err(mistake) => mistakes.push(mistake.to_string()),
            }
        }
    }
    match mistakes.is_empty() {
        true => Ok(levels),
        false => Err(mistakes.join("\nerror: ").into()),
    }
}

fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    if let Some(path) = &options.plot {
        // `--plot *.toml` would otherwise draw over the first level.
        if !has_extension(path, "svg") {
            return Err(format!(
                "--plot needs a name that ends in .svg, not {}",
                path.display()
            )
            .into());
        }
        files::check_writable(path)?;
    }
    let levels = read_levels(options)?;
    let usual_games = if options.bot == Player::Expert {
        100
    } else {
        2000
    };
    let games = options.games.unwrap_or(usual_games);
    let pool = ThreadPoolBuilder::new()
        .num_threads(options.threads.map_or(0, Into::into))
        .build()?;
    let progress = ProgressBar::new(u64::from(games) * levels.len() as u64)
        .with_style(ProgressStyle::with_template(
            "{wide_bar} {pos}/{len} games, {eta} left",
        )?)
        .with_finish(ProgressFinish::AndClear);

    let mut reports = Vec::new();
    for (file, level) in &levels {
        // No bot takes a move back, and keeping them costs time.
        let rules = level.rules().to_builder().allow_undo(false).build()?;
        let play = |game: u32| {
            let seed = options.seed.wrapping_add(game.into());
            let trial = Trial::play(
                &rules,
                options.bot,
                Duration::from_millis(options.tap_millis),
                seed,
            );
            progress.inc(1);
            trial
        };
        let trials: Vec<_> = pool.install(|| (0..games).into_par_iter().map(play).collect());
        let report = Report::new(file, level, &trials, options.win_rate);
        if !options.json {
            progress.suspend(|| writeln!(out, "{report}"))?;
        }
        reports.push(report);
    }
    drop(progress);

    if let Some(path) = &options.plot {
        let player = format!("{:?}", options.bot).to_lowercase();
        files::write(path, plot::difficulty_curve(&reports, &player).as_bytes())?;
    }
    if options.json {
        let results = serde_json::json!({ "bot": options.bot, "seed": options.seed.to_string(), "levels": reports });
        writeln!(out, "{results:#}")?;
    }
    Ok(())
}

fn main() -> ExitCode {
    exit(run(&Options::parse(), &mut io::stdout()))
}
