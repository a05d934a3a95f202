//! Replays published games of SameGame, and fails unless each ends with its published score.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use examples::stars::board_file::read_game;
use examples::{Failure, files};
use stars_core::{Action, Cell};

const MAX_TABLE_BYTES: usize = 16 << 20;

/// Replay games of SameGame and compare their scores.
#[derive(Parser)]
#[command(name = "stars_check")]
struct Options {
    /// Holds solutions.tsv, whose rows after the first are a board's name, a score and moves like
    /// `3,0 7,2`, and NAME.txt for each board
    folder: PathBuf,
}

fn main() -> ExitCode {
    examples::exit(check_all(&Options::parse().folder))
}

fn check_all(folder: &Path) -> Result<(), Failure> {
    let bytes = files::read(&folder.join("solutions.tsv"), MAX_TABLE_BYTES)?;
    let (table, ..) = encoding_rs::UTF_8.decode(&bytes);
    let mut games = 0;
    let rows = table.lines().zip(1..).skip(1);
    for (row, line) in rows.filter(|(row, _)| !row.trim().is_empty()) {
        check(folder, row).map_err(|cause| format!("solutions.tsv, line {line}: {cause}"))?;
        games += 1;
    }
    if games == 0 {
        return Err("solutions.tsv has no game".into());
    }
    println!("All {games} games replay to their published scores.");
    Ok(())
}

fn check(folder: &Path, row: &str) -> Result<(), Failure> {
    let [name, published, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
        return Err("a row is a board, a score and moves, parted by tabs".into());
    };
    let path = folder.join(format!("{name}.txt"));
    let mut game = read_game(&path, None, Some("samegame"), 0)?;
    for text in moves.split_whitespace() {
        let (x, y) = text.split_once(',').ok_or("a move is written `x,y`")?;
        game.apply(Action::Pop(Cell::new(x.parse()?, y.parse()?)))?;
    }
    if !game.is_over() {
        return Err("the moves stop before the game's end".into());
    }
    if game.score() != published.parse::<u64>()? {
        return Err(format!("the game scores {}, not {published}", game.score()).into());
    }
    Ok(())
}
