//! A match of many games between two bots.

mod bout;
mod player;
mod score;

use std::fs;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Parser, value_parser};
use examples::tetris::rules_file;
use examples::tetris::tbp::client::PATIENCE;
use examples::tetris::tbp::without_gravity;
use examples::{Failure, files};
use indicatif::{ProgressBar, ProgressStyle};

use crate::bout::{Bout, SEATS, Terms};
use crate::player::Entrant;
use crate::score::Score;

/// Plays two bots against each other, at equal pieces a second and equal thinking time.
///
/// A BOT is one of ours (easy, medium, hard or expert), or a command that speaks the Tetris Bot
/// Protocol. `expert:2000` thinks for so many steps in place of a time, and plays alike on every
/// machine. The bots place a piece in turn, without gravity, and each seed is played from both seats.
#[derive(Parser)]
#[command(name = "tetris_arena")]
struct Options {
    #[arg(value_name = "BOT")]
    first: Entrant,
    #[arg(value_name = "BOT")]
    second: Entrant,
    /// A preset, or a rules file in TOML
    #[arg(long, default_value = "guideline")]
    rules: String,
    /// How many games: an even number
    #[arg(long, default_value_t = 20, value_parser = read_games)]
    games: u32,
    /// The milliseconds that a bot may think for a piece
    #[arg(long, value_name = "MS", default_value_t = 50)]
    time: u32,
    /// The pieces that each bot places in a second of the game's own time
    #[arg(long, default_value_t = 2.0, value_parser = read_pace)]
    pps: f64,
    /// A game is a draw after so many pieces a side
    #[arg(long, default_value_t = 600, value_parser = value_parser!(u32).range(1..=100_000))]
    pieces: u32,
    /// The seed of the first two games. Each pair has the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The milliseconds that a program may take to answer, before it forfeits
    #[arg(long, value_name = "MS", default_value_t = PATIENCE.as_millis() as u32)]
    patience: u32,
    /// Write each game to FOLDER, for `tetris --replay`
    #[arg(long, value_name = "FOLDER")]
    replays: Option<PathBuf>,
}

fn read_games(text: &str) -> Result<u32, &'static str> {
    let games = text
        .parse()
        .ok()
        .filter(|games| games % 2 == 0 && *games > 0);
    games.ok_or("each seed is played from both seats, so give 2, 4, 6 and so on")
}

fn read_pace(text: &str) -> Result<f64, &'static str> {
    let pace = text.parse().ok().filter(|pace| (0.1..=15.0).contains(pace));
    pace.ok_or("give a number from 0.1 to 15")
}

fn main() -> ExitCode {
    examples::exit(run(&Options::parse(), &mut stdout()))
}

fn run(options: &Options, out: &mut impl Write) -> Result<(), Failure> {
    let terms = Terms {
        rules: without_gravity(&rules_file::named(&options.rules)?)?,
        half_turn: Duration::from_secs_f64(0.5 / options.pps),
        thinking: Duration::from_millis(options.time.into()),
        patience: Duration::from_millis(options.patience.into()),
        pieces: options.pieces,
    };
    if let Some(folder) = &options.replays {
        fs::create_dir_all(folder)
            .map_err(|cause| format!("cannot make {}: {cause}", folder.display()))?;
        files::check_writable(&free_name(folder))?;
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {msg}, {eta} left")?;
    let bar = ProgressBar::new(options.games.into())
        .with_style(style)
        .with_message("0 : 0");
    bar.enable_steady_tick(Duration::from_secs(1));
    let (entrants, mut score) = ([&options.first, &options.second], Score::default());
    for number in 0..options.games {
        let seats = [[0, 1], [1, 0]][number as usize % 2];
        let seed = options.seed.wrapping_add((number / 2).into());
        let bout = Bout::play(seats.map(|bot| entrants[bot]), &terms, seed)?;
        let mut line = format!(
            "Game {}, seed {seed}: {}",
            number + 1,
            outcome(&bout, seats)
        );
        if let Some(folder) = &options.replays {
            let path = free_name(folder);
            files::write(&path, &serde_json::to_vec(bout.recorder.replay())?)?;
            line += &format!(" ({}, bot 1 as player {})", path.display(), seats[0] + 1);
        }
        bar.suspend(|| writeln!(out, "{line}"))?;
        score.add(&bout, seats);
        bar.set_message(score.points().map(|points| points.to_string()).join(" : "));
        bar.inc(1);
    }
    bar.finish_and_clear();
    Ok(writeln!(out, "\n{score}")?)
}

fn outcome(bout: &Bout, seats: [usize; 2]) -> String {
    let pieces = bout.work[0].pieces;
    match (&bout.forfeit, bout.half_points(SEATS[seats[0]])) {
        (Some((seat, forfeit)), _) => {
            format!("bot {} forfeits: {forfeit}", seats[seat.index()] + 1)
        }
        (None, 1) => format!("a draw after {pieces} pieces"),
        (None, half_points) => format!("bot {} wins after {pieces} pieces", 2 - half_points / 2),
    }
}

/// Replays of an earlier match stay.
fn free_name(folder: &Path) -> PathBuf {
    let mut names = (1_u64..).map(|number| folder.join(format!("game-{number}.json")));
    names
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use tetris_core::{Match, Playback, Replay};

    use super::*;

    fn report(arguments: &[&str]) -> String {
        let arguments = ["arena", "--games", "2", "--time", "0"]
            .iter()
            .chain(arguments);
        let mut out = Vec::new();
        match run(&Options::parse_from(arguments), &mut out) {
            Ok(()) => String::from_utf8(out).unwrap(),
            Err(failure) => failure.to_string(),
        }
    }

    #[test]
    fn the_stronger_bot_wins_from_both_seats_and_replays_are_kept() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("game-1.json"), "older").unwrap();
        let replays = folder.path().to_str().unwrap();
        let report = report(&[
            "easy:0",
            "expert:40",
            "--rules",
            "league",
            "--replays",
            replays,
        ]);
        assert!(report.contains("Bot 1 scores 0 of 2"), "{report}");
        let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
        assert_eq!(read("game-1.json"), "older");
        let replay: Replay<Match> = serde_json::from_str(&read("game-3.json")).unwrap();
        let mut playback = Playback::new(replay.clone());
        playback.seek(replay.end()).unwrap();
        assert!(playback.game().has_won(SEATS[0]));
    }

    #[test]
    fn rules_with_delays_or_no_preview_play_to_a_draw() {
        for rules in ["nes", "basic", "tgm", "pentris"] {
            let report = report(&["medium:9", "medium:9", "--rules", rules, "--pieces", "12"]);
            assert!(
                report.contains("Game 2, seed 1: a draw after 12 pieces"),
                "{report}"
            );
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_bot_that_misbehaves_forfeits() {
        let hello = r#"echo '{"type":"info"}'; echo '{"type":"novel"}'; echo '{"type":"ready"}'"#;
        let floating =
            r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}"#;
        let answer = |moves| {
            format!(r#"while read a; do echo '{{"type":"suggestion","moves":[{moves}]}}'; done"#)
        };
        let cases = [
            (
                "echo oops >&2; exit 3".into(),
                "it ended (exit status: 3): oops",
            ),
            (
                "echo hello; read a".into(),
                "it sent `hello`, which is no message",
            ),
            (
                format!("{hello}; {}", answer(floating)),
                "it suggests an illegal move: T facing north at 4,9",
            ),
            (format!("{hello}; {}", answer("")), "it suggests no move"),
            (
                format!("{hello}; sleep 60"),
                "it sent no suggestion within 2s",
            ),
        ];
        std::thread::scope(|scope| {
            for (script, cause) in &cases {
                scope.spawn(move || {
                    let command = shlex::try_join(["sh", "-c", script]).unwrap();
                    let report = report(&["easy", &command, "--patience", "2000"]);
                    assert!(
                        report.contains(&format!("bot 2 forfeits: {cause}")),
                        "{report}"
                    );
                    assert!(report.contains("Bot 1 scores 2 of 2"), "{report}");
                });
            }
        });
        assert!(report(&["easy", "./no-such-bot"]).starts_with(r#"cannot run "./no-such-bot""#));
    }
}
