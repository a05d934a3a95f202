//! Solves a SameGame or PopStar board from a file, within a time limit.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::{Duration, Instant};

use clap::Parser;
use examples::stars::board_file::{ZeroMeans, read_game};
use examples::{Failure, exit};
use rayon::ThreadPoolBuilder;
use stars_core::{Game, Plan, Solver};

/// Finds the best game that it can on a board of SameGame or PopStar.
#[derive(Parser)]
#[command(name = "stars_solve")]
struct Options {
    /// How groups and the end of the game are scored [default: samegame, with a game ID's points]
    #[arg(long, value_parser = ["samegame", "popstar"])]
    rules: Option<String>,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 2 or 0.5")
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
    fn run(&self, mut solver: Solver) -> Option<Plan> {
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
            let score = solver.best().map_or(0, |plan| plan.score());
            if self.shows_progress && self.record.fetch_max(score, Ordering::Relaxed) < score {
                // Progress that nobody reads is no reason to stop.
                let _ = writeln!(io::stderr(), "{:8.2} s {score:8}", now.as_secs_f64());
            }
        }
        solver.best()
    }
}

fn solve(game: &Game, options: &Options, race: &Race) -> Result<Option<Plan>, Failure> {
    let threads = u64::from(options.threads);
    let pool = ThreadPoolBuilder::new().num_threads(options.threads.into());
    let plans = pool.build()?.broadcast(|thread| {
        let seed = options
            .seed
            .wrapping_mul(threads)
            .wrapping_add(thread.index() as u64);
        Solver::with_seed(game, seed).map(|solver| race.run(solver))
    });
    let plans: Vec<_> = plans.into_iter().collect::<Result<_, _>>()?;
    Ok(plans.into_iter().flatten().max_by_key(Plan::score))
}

fn run(start: Instant, options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let game = read_game(&options.file, options.zero, options.rules.as_deref(), 0)?;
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
    let score = game.score() + plan.as_ref().map_or(0, Plan::score);

    let cells = plan.iter().flat_map(Plan::line);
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
    exit(run(start, &Options::parse(), &mut io::stdout()))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::Value;
    use stars_core::{Action, Cell, Puzzle, Rules};

    use super::*;

    /// What is printed for a file that holds `board`.
    fn output(board: &str, flags: &str) -> Result<String, Failure> {
        let file = tempfile::NamedTempFile::new()?;
        fs::write(&file, board)?;
        let path = file.path().to_str().unwrap();
        let arguments = ["stars_solve", path].into_iter();
        let options = Options::try_parse_from(arguments.chain(flags.split_whitespace()))?;
        let mut out = Vec::new();
        run(Instant::now(), &options, &mut out)?;
        Ok(String::from_utf8(out)?)
    }

    #[test]
    fn a_small_board_is_solved_with_a_proof() {
        for (board, flags, score, moves) in [
            ("AABBA", "", 1001, "2,0 0,0"),
            ("AABBA", "--threads 3 --seed 9", 1001, "2,0 0,0"),
            ("AABBA", "--rules popstar", 2065, "2,0 0,0"),
            ("5x1c2s1:1,1,2,2,1", "", 1005, "2,0 0,0"),
            ("5x1c2s1:1,1,2,2,1", "--rules samegame", 1001, "2,0 0,0"),
            ("[[1,1,1,0]]", "--zero kind", 1, "0,0"),
            ("[[1,1,1,0]]", "--zero empty", 1001, "0,0"),
            ("AB/BA", "--rules popstar", 1680, ""),
        ] {
            // The proof ends the run, not the limit.
            let printed = output(board, &format!("--seconds 86400 {flags}")).unwrap();
            let expected = format!("score: {score} (proven best)\nmoves: {moves}\n");
            assert_eq!(printed, expected, "{board} {flags}");
        }
    }

    #[test]
    fn json_is_a_whole_game_with_its_score_however_short_the_time() {
        for (name, seconds) in [("samegame", 0.0), ("samegame", 0.1), ("popstar", 0.1)] {
            let mut game = Game::new(Rules::preset(name).unwrap(), 7);
            let board = Puzzle::from(game.board().clone()).to_digits();
            let flags = format!("--json --rules {name} --seconds {seconds}");
            let answer: Value = output(&board, &flags).unwrap().parse().unwrap();
            let moves: Vec<[u8; 2]> = serde_json::from_value(answer["moves"].clone()).unwrap();
            for [x, y] in moves {
                game.apply(Action::Pop(Cell::new(x, y))).unwrap();
            }
            assert_eq!(game.hint(), None);
            assert_eq!(answer["score"], game.score());
        }
    }

    #[test]
    fn bad_input_is_refused_with_its_cause() {
        for (board, flags, cause) in [
            ("ABC\nAB\nABC", "", "line 2 has 2 cells"),
            ("[[1,1,1,0]]", "", "a tile or an empty cell"),
            ("AA/.A", "", "in mid-air"),
            ("AA", "--rules timed", "popstar"),
            ("AA", "--seconds nan", "a number of seconds"),
            ("AA", "--threads 0", "--threads"),
        ] {
            let error = output(board, flags).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
