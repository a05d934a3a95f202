//! Solves SameGame or PopStar boards from files, within a time limit.

mod job;
mod options;
mod picture;
mod race;
mod solution;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use clap::Parser;
use examples::{Failure, exit, files};
use rayon::ThreadPoolBuilder;
use signal_hook::consts::signal;
use stars_core::Solver;

use job::{Job, read_jobs};
use options::Options;
use race::Race;
use solution::Solution;

/// The best game, and whether it is proven so.
fn solve(
    job: &Job,
    start: Instant,
    options: &Options,
    is_interrupted: &AtomicBool,
) -> Result<(Solution, bool), Failure> {
    let threads = u64::from(options.threads);
    // Kept back for starting the process, printing and freeing memory.
    let reserve = Duration::from_millis(25 + 2 * threads) + options.seconds / 200;
    let mut solver = Solver::with_seed(&job.game, options.seed)?;
    job.given.iter().try_for_each(|moves| solver.adopt(moves))?;
    let race = Race {
        game: &job.game,
        start,
        thinking_time: options.seconds.saturating_sub(reserve),
        threads: options.threads,
        shows_progress: !options.json && job.name.is_none(),
        save: job.save.as_deref(),
        is_interrupted,
        is_proven: AtomicBool::new(false),
        solver: Mutex::new(solver),
    };
    let pool = ThreadPoolBuilder::new()
        .num_threads(options.threads.into())
        .build()?;
    let runs = pool.broadcast(|_| race.run());
    runs.into_iter().collect::<Result<(), _>>()?;
    let solver = race.solver.into_inner()?;
    let solution = Solution::new(&job.game, solver.best().as_ref());
    Ok((solution, solver.is_finished()))
}

fn run(
    mut start: Instant,
    options: &Options,
    is_interrupted: &AtomicBool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (mut total, mut entries, mut written) = (0, Vec::new(), Ok(()));
    for job in read_jobs(options)? {
        let (solution, is_proven) = solve(&job, start, options, is_interrupted)?;
        // The files come first, as a closed pipe ends the printing. One that fails is told last.
        if let Some(path) = &job.save {
            written = written.and(solution.save(path));
        }
        if let Some(path) = &job.svg {
            written = written.and(files::write(
                path,
                picture::draw(&job.game, &solution.moves)?.as_bytes(),
            ));
        }
        let fields = solution.json_fields();
        match (&job.name, options.json) {
            (None, true) => writeln!(out, "{{{fields}}}")?,
            (None, false) => writeln!(out, "{}", solution.text(is_proven))?,
            (Some(name), true) => entries.push(format!(
                r#"{{"file": {}, {fields}}}"#,
                serde_json::to_string(name)?
            )),
            (Some(name), false) => writeln!(out, "{name}\n{}\n", solution.text(is_proven))?,
        }
        (total, start) = (total + solution.score, Instant::now());
        if is_interrupted.load(Ordering::Relaxed) {
            break;
        }
    }
    match (options.file.is_dir(), options.json) {
        (true, true) => writeln!(
            out,
            r#"{{"total": {total}, "boards": [{}]}}"#,
            entries.join(", ")
        )?,
        (true, false) => writeln!(out, "total: {total}")?,
        (false, _) => {}
    }
    written
}

/// A flag that Ctrl-C and SIGTERM raise. A second Ctrl-C ends the program at once.
fn interruption() -> io::Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register_conditional_default(signal::SIGINT, flag.clone())?;
    for signal in [signal::SIGINT, signal::SIGTERM] {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    Ok(flag)
}

fn main() -> ExitCode {
    let (start, options) = (Instant::now(), Options::parse());
    let interruption = interruption().map_err(Failure::from);
    exit(interruption.and_then(|flag| run(start, &options, &flag, &mut io::stdout())))
}
