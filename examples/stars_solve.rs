//! Solves a SameGame or PopStar board from a file, within a time limit.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use examples::{Failure, exit, files};
use rayon::ThreadPoolBuilder;
use stars_core::{Game, Plan, Puzzle, Rules, Setup, Solver, Zero};

/// Finds the best game that it can on a board of SameGame or PopStar.
#[derive(Parser)]
#[command(name = "stars_solve")]
struct Options {
    /// How groups and the end of the game are scored
    #[arg(long, value_enum, default_value_t = Preset::Samegame)]
    rules: Preset,
    /// The limit on the whole run
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    seconds: Duration,
    /// Each seed searches in its own way
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How many searches run side by side
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: u16,
    /// What a 0 in the file stands for, where the file leaves that open
    #[arg(long, value_enum)]
    zero: Option<ZeroMeans>,
    /// Print only {"score": 2561, "moves": [[3, 0], [7, 2]]}
    #[arg(long)]
    json: bool,
    /// The board: rows of digits, numbers or letters, top first, or a game ID of Same Game
    file: PathBuf,
}

#[derive(Clone, Copy, ValueEnum)]
enum Preset {
    Samegame,
    Popstar,
}

#[derive(Clone, Copy, ValueEnum)]
enum ZeroMeans {
    Kind,
    Empty,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 2 or 0.5")
}

fn read_game(options: &Options) -> Result<Game, Failure> {
    let rules = match options.rules {
        Preset::Samegame => Rules::samegame(),
        Preset::Popstar => Rules::popstar(),
    };
    let zero = match options.zero {
        None => Zero::Infer,
        Some(ZeroMeans::Kind) => Zero::Kind,
        Some(ZeroMeans::Empty) => Zero::Empty,
    };
    let bytes = files::read(&options.file)?;
    let game = || -> Result<Game, Failure> {
        let puzzle = Puzzle::from_bytes(&bytes, zero)?;
        let setup = Setup::new().board(puzzle.board().clone());
        Ok(Game::with_setup(puzzle.fit(&rules)?, setup, 0)?)
    };
    game().map_err(|cause| format!("{}: {cause}", options.file.display()).into())
}

/// What the threads share.
struct Race {
    start: Instant,
    thinking_time: Duration,
    shows_progress: bool,
    record: AtomicU64,
    is_proven: AtomicBool,
}

impl Race {
    fn run(&self, mut solver: Solver) -> Plan {
        let began = self.start.elapsed();
        for steps in 0_u32..u32::MAX {
            let now = self.start.elapsed();
            if now >= self.thinking_time || self.is_proven.load(Ordering::Relaxed) {
                break;
            }
            let step_time = (now - began + Duration::from_micros(500)) / (steps + 1);
            solver.pace((self.thinking_time - now).div_duration_f64(step_time) as u64);
            if !solver.step() {
                self.is_proven.store(true, Ordering::Relaxed);
            }
            let score = solver.best().score();
            if self.shows_progress && self.record.fetch_max(score, Ordering::Relaxed) < score {
                // Progress that nobody reads is no reason to stop.
                let _ = writeln!(io::stderr(), "{:8.2} s {score:8}", now.as_secs_f64());
            }
        }
        solver.best()
    }
}

fn solve(game: &Game, options: &Options, race: &Race) -> Result<Plan, Failure> {
    let threads = u64::from(options.threads);
    let pool = ThreadPoolBuilder::new().num_threads(options.threads.into());
    let plans = pool.build()?.broadcast(|thread| {
        let seed = options
            .seed
            .wrapping_mul(threads)
            .wrapping_add(thread.index() as u64);
        Solver::with_seed(game, seed).map(|solver| race.run(solver))
    });
    let plans: Vec<Plan> = plans.into_iter().collect::<Result<_, _>>()?;
    Ok(plans
        .into_iter()
        .max_by_key(Plan::score)
        .ok_or("no thread ran")?)
}

fn run(start: Instant, options: &Options) -> Result<(), Failure> {
    let game = read_game(options)?;
    // Kept back for starting the process, printing and freeing memory.
    let reserve =
        Duration::from_millis(25 + 2 * u64::from(options.threads)) + options.seconds / 200;
    let race = Race {
        start,
        thinking_time: options.seconds.saturating_sub(reserve),
        shows_progress: !options.json,
        record: AtomicU64::new(0),
        is_proven: AtomicBool::new(false),
    };
    let plan = solve(&game, options, &race)?;
    // A board without a move is over as it is set up, and its bonus is paid by then.
    let score = game.score() + plan.score();

    let mut out = io::stdout().lock();
    let cells = plan.line().iter();
    if options.json {
        let moves: Vec<_> = cells
            .map(|cell| format!("[{}, {}]", cell.x(), cell.y()))
            .collect();
        writeln!(
            out,
            r#"{{"score": {score}, "moves": [{}]}}"#,
            moves.join(", ")
        )?;
    } else {
        let moves: Vec<_> = cells.map(ToString::to_string).collect();
        let proof = if race.is_proven.into_inner() {
            " (proven best)"
        } else {
            ""
        };
        writeln!(out, "score: {score}{proof}\nmoves: {}", moves.join(" "))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let start = Instant::now();
    exit(run(start, &Options::parse()))
}
