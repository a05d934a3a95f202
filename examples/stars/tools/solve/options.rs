//! The command line.

use std::path::PathBuf;
use std::time::Duration;

use clap::Parser;
use examples::stars::board_file::ZeroMeans;

/// Finds the best game that it can on a board of SameGame or PopStar.
#[derive(Parser)]
#[command(name = "stars_solve")]
pub struct Options {
    /// How groups and the end of the game are scored [default: samegame, with a game ID's points]
    #[arg(long, value_parser = ["samegame", "popstar"])]
    pub rules: Option<String>,
    /// The limit for each board. Ctrl-C ends the run with the best so far
    #[arg(long, value_name = "S", default_value = "10", value_parser = seconds)]
    pub seconds: Duration,
    /// Each seed searches in its own way
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// How many threads share the search
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: u16,
    /// What a 0 in the file stands for, where the file leaves that open
    #[arg(long, value_enum)]
    pub zero: Option<ZeroMeans>,
    /// Print only {"score": 2561, "moves": [[3, 0], [7, 2]]}
    #[arg(long)]
    pub json: bool,
    /// Write each better game to FILE as it is found. A game that is there already is taken up
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Go on from the game in FILE: what this program printed or saved, or moves such as 3,0 7,2
    #[arg(long, value_name = "FILE")]
    pub from: Option<PathBuf>,
    /// Draw the solution move by move
    #[arg(long, value_name = "FILE.svg")]
    pub svg: Option<PathBuf>,
    /// The board: rows of digits, numbers or letters, top first, or a game ID of Same Game. For a
    /// folder of .txt or .csv boards, --save, --from and --svg name folders too
    pub file: PathBuf,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok();
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 2 or 0.5")
}
