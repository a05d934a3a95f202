//! Measures gomoku players against each other: our bot at any level and with any weights, and
//! brains that speak the Gomocup protocol.

mod brain;
#[path = "../common/mod.rs"]
mod common;
mod openings;
mod player;
mod tally;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use brain::Brain;
use clap::{Args, Parser, Subcommand};
use common::{Dice, Failure, about};
use gomoku_core::{Game, Rules};
use player::{OwnBot, Player};
use tally::Tally;

/// Plays gomoku matches on 15 x 15, with one player thinking at a time.
#[derive(Parser)]
struct Options {
    #[arg(long, global = true, default_value = "freestyle", value_parser = Rules::preset)]
    rules: Rules,
    #[arg(long, global = true, default_value_t = 1)]
    seed: u64,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Prints even openings, one a line
    Openings {
        #[arg(long, default_value_t = 100)]
        count: usize,
        /// The steps of the search that must find each even
        #[arg(long, default_value_t = 400)]
        steps: u32,
    },
    /// Plays every opening with both colours, and prints the first player's result
    Match(Match),
}

#[derive(Args)]
struct Match {
    /// Two players. Each is the path of a brain, or our bot as a level with any changes, such as
    /// 10,steps=20,weights=FILE. It also takes rounds, noise and oversight
    #[arg(num_args = 2, required = true)]
    players: Vec<String>,
    /// A file with one opening a line
    #[arg(long)]
    openings: PathBuf,
    /// Plays only so many of the openings
    #[arg(long)]
    pairs: Option<usize>,
    /// The milliseconds that a brain has for a move
    #[arg(long, default_value_t = 100)]
    time: u64,
    /// Prints every game, and the result so far
    #[arg(long)]
    verbose: bool,
}

/// A player, and how it has behaved.
struct Entrant {
    player: Box<dyn Player>,
    times: Vec<Duration>,
    illegal_moves: u32,
}

fn main() -> ExitCode {
    let done = run(&Options::parse());
    done.map_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(options: &Options) -> Result<(), Failure> {
    let mut dice = Dice::new(options.seed, 0);
    match &options.command {
        &Command::Openings { count, steps } => {
            let games = openings::even(&options.rules, steps, &mut dice).take(count);
            games.for_each(|game| println!("{}", openings::move_list(&game)));
            Ok(())
        }
        Command::Match(settings) => play_match(settings, &options.rules, &mut dice),
    }
}

fn play_match(settings: &Match, rules: &Rules, dice: &mut Dice) -> Result<(), Failure> {
    let mut starts = openings::read(&settings.openings, rules)?;
    starts.truncate(settings.pairs.unwrap_or(usize::MAX));
    if starts.is_empty() {
        return Err(about(&settings.openings, "there is no opening to play"));
    }
    let turn_time = Duration::from_millis(settings.time);
    let mut entrants = [
        entrant(&settings.players[0], turn_time)?,
        entrant(&settings.players[1], turn_time)?,
    ];
    let mut tally = Tally::default();
    for start in &starts {
        let mut half_points = [0; 2];
        for (opener, half_points) in half_points.iter_mut().enumerate() {
            let mut game = start.clone();
            *half_points = play(&mut game, &mut entrants, opener, dice)?;
            if settings.verbose {
                println!(
                    "{} {}",
                    ["lost", "drawn", "won"][*half_points],
                    openings::move_list(&game)
                );
            }
        }
        tally.add_pair(half_points);
        if settings.verbose {
            println!("so far {tally}");
        }
    }
    for (
        name,
        Entrant {
            times,
            illegal_moves,
            ..
        },
    ) in settings.players.iter().zip(entrants)
    {
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let longest = times.iter().max().copied().unwrap_or_default();
        let late = times.iter().filter(|&&time| time > turn_time).count();
        println!(
            "{name}: {} moves, mean {mean:.1?}, longest {longest:.0?}, {late} over {turn_time:?}, {illegal_moves} illegal",
            times.len()
        );
    }
    println!("{tally}");
    Ok(())
}

fn entrant(name: &str, turn_time: Duration) -> Result<Entrant, Failure> {
    let mut words = name.split(',');
    let player: Box<dyn Player> = match words.next().and_then(|level| level.parse().ok()) {
        None => Box::new(Brain::start(name, turn_time)?),
        Some(strength) => Box::new(OwnBot::new(strength, words)?),
    };
    Ok(Entrant {
        player,
        times: Vec::new(),
        illegal_moves: 0,
    })
}

/// Plays to the end, and returns the first entrant's half points. An illegal move loses.
fn play(
    game: &mut Game,
    entrants: &mut [Entrant; 2],
    opener: usize,
    dice: &mut Dice,
) -> Result<usize, Failure> {
    for entrant in entrants.iter_mut() {
        entrant.player.begin(game, dice.below(1 << 30) as u64)?;
    }
    let opening_seat = game.seat_to_act();
    let index_of = |seat| {
        if Some(seat) == opening_seat {
            opener
        } else {
            1 - opener
        }
    };
    while let Some(seat) = game.seat_to_act() {
        let (entrant, start) = (&mut entrants[index_of(seat)], Instant::now());
        let action = entrant.player.choose(game)?;
        entrant.times.push(start.elapsed());
        entrant.player.rest();
        if game.apply(action).is_err() {
            entrant.illegal_moves += 1;
            return Ok(2 * index_of(seat));
        }
    }
    Ok(game
        .winning_seat()
        .map_or(1, |winner| 2 - 2 * index_of(winner)))
}
