//! Reviews a game: writes it as an annotated SGF, and draws its win chances as SVG.

mod annotate;
mod chart;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, value_parser};
use examples::gomoku::review::{Slip, advice, better, change, headline};
use examples::gomoku::{RecordChoice, open_record};
use examples::{Failure, files};
use gomoku_core::bot::{Review, ReviewedMove};
use gomoku_core::{Color, Game, RecordFormat};

/// Finds each move's loss and the missed wins of a gomoku or renju game. For game.sgf it writes
/// game-review.sgf, with comments and better lines, and the win-chance curve as game-review.svg.
#[derive(Parser)]
#[command(name = "gomoku_review")]
struct Options {
    /// SGF, .psq, a pos string, a move list, PlayOK text or a RenjuNet .rif; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    choice: RecordChoice,
    /// How many of the best moves to give for each position
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(1..=10))]
    lines: u8,
    /// The steps of search for each move; more are slower and surer
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = value_parser!(u32).range(1..=30_000))]
    steps: u32,
    /// Write NAME.sgf and NAME.svg
    #[arg(long, value_name = "NAME")]
    out: Option<PathBuf>,
    /// Replace those files if they exist
    #[arg(long)]
    force: bool,
}

fn main() -> ExitCode {
    examples::exit(run(&Options::parse()).map(|summary| {
        // The files are written, so a reader that has left is no failure.
        let _ = io::stdout().write_all(summary.as_bytes());
    }))
}

/// Writes the files, and gives what is to be printed.
fn run(options: &Options) -> Result<String, Failure> {
    let (mut record, game, count) = open_record(&options.file, &options.choice)?;
    if game.moves_played().next().is_none() {
        return Err(format!("{} has no move to review", options.file.display()).into());
    }
    let [sgf, svg] = [".sgf", ".svg"].map(|extension| options.output(extension));
    for path in [&sgf, &svg] {
        if path.symlink_metadata().is_ok() && !options.force {
            return Err(format!("{} exists; pass --force or --out", path.display()).into());
        }
        files::check_writable(path)?;
    }
    let turns = review(&game, options);
    let guessed = record.preset().is_none() && options.choice.rules.is_none();
    annotate::annotate(&mut record, &game, &turns)?;
    files::write(&sgf, record.write(RecordFormat::Sgf)?.as_bytes())?;
    files::write(&svg, chart::draw(&record, &game, &turns).as_bytes())?;

    let mut summary = summary(&game, &turns);
    if guessed {
        summary += "The file names no rules that we know; --rules picks others than freestyle.\n";
    }
    if count > 1 {
        summary += &format!(
            "This is game {} of {count}; --game picks another.\n",
            options.choice.game
        );
    }
    Ok(format!(
        "{summary}Wrote {} and {}\n",
        sgf.display(),
        svg.display()
    ))
}

impl Options {
    fn output(&self, extension: &str) -> PathBuf {
        let is_ours = |own: &std::ffi::OsStr| own == "sgf" || own == "svg";
        let mut name = match &self.out {
            Some(out) if out.extension().is_some_and(is_ours) => {
                out.with_extension("").into_os_string()
            }
            Some(out) => out.into(),
            None if self.file == Path::new("-") => "review".into(),
            None => {
                let mut name = self.file.with_extension("").into_os_string();
                if self.choice.game > NonZeroUsize::MIN {
                    name.push(format!("-{}", self.choice.game));
                }
                name.push("-review");
                name
            }
        };
        name.push(extension);
        name.into()
    }
}

fn review(game: &Game, options: &Options) -> Vec<ReviewedMove> {
    let mut review = Review::new(game)
        .with_steps(options.steps)
        .with_lines(options.lines.into());
    let (is_watched, mut shown) = (io::stderr().is_terminal(), None);
    while review.step() {
        let (done, all) = review.progress();
        if is_watched && shown.replace(done) != Some(done) {
            let _ = write!(io::stderr(), "\rreviewed {done} of {all} moves\r");
        }
    }
    if is_watched {
        let _ = write!(io::stderr(), "{:40}\r", "");
    }
    review.moves().into()
}

fn summary(game: &Game, turns: &[ReviewedMove]) -> String {
    let rules = game.rules().preset_name().unwrap_or("gomoku");
    let mut text = format!("{} moves of {rules}\n", turns.len());
    for (number, turn) in (1..)
        .zip(turns)
        .filter(|(_, turn)| Slip::of(turn).is_some())
    {
        text += &format!("{}; {}\n", headline(number, turn), change(turn));
        text.extend(better(turn).map(|plan| format!("    better: {}\n", advice(plan))));
    }
    for color in Color::ALL {
        let losses = turns
            .iter()
            .filter(|turn| turn.color() == color)
            .map(ReviewedMove::loss);
        let mean =
            100.0 * losses.clone().fold(0.0, |sum, loss| sum + loss) / losses.count().max(1) as f32;
        text += &format!("{color} lost {mean:.1}% of win chance a move\n");
    }
    text
}
