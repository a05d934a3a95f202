//! Counts the ways to place a queue of pieces, to check and to time the move generator.

use std::error::Error;
use std::io::{Write, stdout};
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use tetris_core::{Board, Piece, RotationSystem, Rules, SpinRule, Stack};

/// Counts the ways to place a queue of pieces on a 10 x 40 field, with SRS and without hold.
///
/// The count is the last line of the output.
#[derive(Parser)]
#[command(name = "tetris_perft")]
struct Options {
    /// Rows from the top of the stack down, such as `##......../###.######`; `-` is empty
    board: String,
    /// The pieces in order, such as `IOLJSZT`
    queue: String,
    /// Use SRS+, with half turns
    #[arg(long)]
    srs_plus: bool,
    /// Count a T once for each spin class with which it can get to its place
    #[arg(long)]
    spins: bool,
}

fn main() -> ExitCode {
    match run(&Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &Options) -> Result<(), Box<dyn Error>> {
    let rules = Rules::basic()
        .to_builder()
        .hidden_rows(20)
        .rotation_system(match options.srs_plus {
            true => RotationSystem::SrsPlus,
            false => RotationSystem::Srs,
        })
        .spin_rule(match options.spins {
            true => SpinRule::ThreeCorners,
            false => SpinRule::Off,
        })
        .build()?;
    let board = read_board(&rules, &options.board).map_err(|error| format!("BOARD: {error}"))?;
    let queue = read_queue(&options.queue)?;

    let start = Instant::now();
    let count = perft(&rules, &Stack::from(&board), &queue);
    let seconds = start.elapsed().as_secs_f64();
    let rate = count as f64 / seconds.max(1e-9) / 1e6;
    let summary = format!("{seconds:.3} s, {rate:.0} million placements a second");
    Ok(writeln!(stdout(), "{summary}\n{count}")?)
}

fn perft(rules: &Rules, stack: &Stack, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else {
        return 1;
    };
    let moves = rules.moves_on(stack, piece);
    let mut count = 0;
    for next in moves.iter() {
        let mut stack = stack.clone();
        stack.place(next.placement()).expect("a listed move fits");
        stack.clear_full_rows();
        count += match rest {
            [last] => rules.moves_on(&stack, *last).len() as u64,
            _ => perft(rules, &stack, rest),
        };
    }
    count
}

fn read_board(rules: &Rules, text: &str) -> Result<Board, Box<dyn Error>> {
    let mut board = rules.empty_board();
    if text == "-" {
        return Ok(board);
    }
    let stack: Board = text.parse()?;
    let (width, height) = (board.width(), board.height());
    if stack.width() != width || stack.height() > height {
        let found = format!("{} x {}", stack.width(), stack.height());
        return Err(
            format!("it must be {width} wide and at most {height} high, not {found}").into(),
        );
    }
    for (cell, tile) in stack.tiles() {
        board.set(cell, Some(tile))?;
    }
    Ok(board)
}

fn read_queue(text: &str) -> Result<Vec<Piece>, String> {
    let piece = |letter: char| {
        Piece::from_letter(letter.to_ascii_uppercase())
            .ok_or_else(|| format!("QUEUE: {letter:?} is none of the pieces IOLJSZT"))
    };
    text.chars().map(piece).collect()
}
