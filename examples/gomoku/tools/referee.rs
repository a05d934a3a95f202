//! Judges the games of a record from their moves alone.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use examples::{Failure, files};
use gomoku_core::notation::RecordFault;
use gomoku_core::{Color, Game, Record, Rules};

/// Judges a gomoku or renju record, and draws the final board of each game.
#[derive(Parser)]
#[command(name = "gomoku_referee")]
struct Options {
    /// SGF, .psq, a pos string, a move list, PlayOK text or links, or a RenjuNet .rif; `-` is standard input
    file: PathBuf,
    /// freestyle, standard, renju, caro or omok [default: what an SGF file names, or freestyle]
    #[arg(long, value_name = "R", value_parser = |name: &str| Rules::preset(&name.to_lowercase()))]
    rules: Option<Rules>,
    /// The side of the board, for formats that carry none
    #[arg(long, value_name = "N", default_value_t = 15)]
    size: u8,
    /// Read a game from each line, as a pos string or as Gomocup offsets
    #[arg(long)]
    openings: bool,
    /// Print only a line of JSON for each game
    #[arg(long)]
    json: bool,
}

fn main() -> ExitCode {
    examples::exit(run(&Options::parse()))
}

fn run(options: &Options) -> Result<(), Failure> {
    let bytes = files::read(&options.file, Record::MAX_BYTES)?;
    let report = report(options, &bytes)
        .map_err(|cause| format!("cannot judge {}: {cause}", options.file.display()))?;
    match io::stdout().write_all(report.as_bytes()) {
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => Err(cause.into()),
        _ => Ok(()),
    }
}

/// All that is to be printed, so that a file with one bad game is refused whole.
fn report(options: &Options, bytes: &[u8]) -> Result<String, Failure> {
    let records = if options.openings {
        Record::openings_from_bytes(bytes, options.size)?
    } else {
        Record::all_from_bytes(bytes).map_err(|cause| match cause.fault() {
            RecordFault::AmbiguousLines { .. } => format!("{cause}, or pass --openings"),
            _ => cause.to_string(),
        })?
    };
    let mut report = String::new();
    for (record, number) in records.iter().zip(1..) {
        let rules = options.rules.clone().or_else(|| record.preset());
        let rules = rules.unwrap_or_else(Rules::freestyle);
        let rules = rules.to_builder().size(options.size).build()?;
        let game = record.to_game(record.fit_rules(&rules))?;
        report += &if options.json {
            let result = result(&game);
            format!("{{\"moves\": \"{record}\", \"result\": \"{result}\"}}\n")
        } else if records.len() > 1 {
            format!("Game {number}\n{game}\n\n")
        } else {
            format!("{game}\n")
        };
    }
    Ok(report)
}

fn result(game: &Game) -> &'static str {
    let Some(outcome) = game.outcome() else {
        return "unfinished";
    };
    match outcome.winner() {
        Some(Color::Black) => "black",
        Some(Color::White) => "white",
        None => "draw",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(arguments: &str, file: &str) -> Result<String, String> {
        let arguments = ["referee", "-"]
            .into_iter()
            .chain(arguments.split_whitespace());
        report(&Options::parse_from(arguments), file.as_bytes()).map_err(|cause| cause.to_string())
    }

    #[test]
    fn json_has_a_line_for_each_game() {
        let expected = r#"{"moves": "h8i9", "result": "unfinished"}
{"moves": "passpass", "result": "draw"}
"#;
        let file = "(;B[hh];W[ig])(;B[];W[tt])";
        assert_eq!(judge("--json", file).unwrap(), expected);
    }

    #[test]
    fn the_rules_decide_a_six() {
        let six = "e8a1f8c1g8e1i8g1j8i1h8";
        for (rules, result) in [
            ("", "black"),
            ("standard", "unfinished"),
            ("renju", "white"),
        ] {
            let option = if rules.is_empty() { "" } else { "--rules" };
            let line = judge(&format!("--json {option} {rules}"), six).unwrap();
            assert!(line.contains(result), "{rules}: {line}");
        }
    }

    #[test]
    fn size_is_only_for_formats_without_one() {
        assert!(judge("--size 20", "t20").unwrap().contains("white to move"));
        let refused = judge("", "t20").unwrap_err();
        assert_eq!(refused, "line 1, move 1: t20 is off the board");
        let line = judge("--json --size 20", "(;B[aa])").unwrap();
        assert!(line.contains("a15"), "{line}");
    }

    #[test]
    fn lines_that_could_be_one_game_are_openings_only_if_so_told() {
        let file = "h8i9j8\nf6g7f8\n";
        assert!(judge("", file).unwrap_err().ends_with("--openings"));
        assert_eq!(judge("--json --openings", file).unwrap().lines().count(), 2);
    }

    #[test]
    fn one_bad_game_refuses_the_file() {
        let refused = judge("--json", "(;B[hh])\n(;B[hh];W[hh])").unwrap_err();
        assert_eq!(refused, "game 2, line 2, move 2: h8 is occupied");
    }
}
