//! How well and how fast the tetris bot plays, as tables. `cargo test` plays a little of each.

use std::env;
use std::time::{Duration, Instant};

use tetris_core::{Bot, Driver, Event, Game, Randomizer, RotationSystem, Rules, Status, Strength};

/// The mean of the best published weights on the small field.
const PUBLISHED_LINES: u32 = 5_000;

/// How much of everything is played.
struct Size {
    small_field_seeds: u32,
    /// A game on the small field is stopped here, so its mean is a lower bound.
    small_field_lines: u32,
    pieces: u64,
    ticks: u64,
}

const FULL: Size = Size {
    small_field_seeds: 200,
    small_field_lines: 20_000,
    pieces: 100_000,
    ticks: 36_000,
};

const QUICK: Size = Size {
    small_field_seeds: 2,
    small_field_lines: 100,
    pieces: 50,
    ticks: 500,
};

type Table = (&'static str, fn(&Size));

const TABLES: [Table; 3] = [
    ("small_field", small_field),
    ("guideline", guideline),
    ("driver", driver),
];

fn main() {
    let benching = env::args().any(|argument| argument == "--bench");
    let filter = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    for (name, print) in TABLES {
        if filter.as_ref().is_none_or(|filter| name.contains(filter)) {
            println!("\n{name}");
            print(if benching { &FULL } else { &QUICK });
        }
    }
}

/// Plays one turn without the clock; `None` if the game is over.
fn play_turn(game: &mut Game, strength: Strength) -> Option<Vec<Event>> {
    let plan = Bot::new(game, strength).finish()?;
    let events = plan
        .actions()
        .flat_map(|action| game.apply(action).expect("a plan is legal"));
    Some(events.collect())
}

/// One piece known, uniform pieces, and 10 x 10 cells that no piece may stick out of.
fn small_field(size: &Size) {
    let rules = Rules::basic().to_builder().height(10).hidden_rows(4);
    let rules = rules.rotation_system(RotationSystem::Srs);
    let rules = rules.randomizer(Randomizer::Weighted([1; 7]));
    let rules = rules.build().expect("the options are valid");
    let sticks_out = |event: &Event| matches!(event, Event::Locked { piece, .. } if piece.corner().y() + piece.height() > 10);
    println!(
        "| Strength | Mean lines | Games stopped at {} |",
        size.small_field_lines
    );
    for strength in [Strength::Easy, Strength::Medium] {
        let play = |seed: u32| {
            let (mut game, mut lines) = (Game::new(rules.clone(), seed.into()), 0);
            while let Some(events) = play_turn(&mut game, strength) {
                if events.iter().any(sticks_out) || lines >= size.small_field_lines {
                    break;
                }
                lines = game.lines();
            }
            lines
        };
        let games: Vec<u32> = (0..size.small_field_seeds).map(play).collect();
        let mean = games.iter().sum::<u32>() / size.small_field_seeds;
        let stopped = games
            .iter()
            .filter(|&&lines| lines >= size.small_field_lines);
        println!("| {strength} | {mean} | {} |", stopped.count());
        let target = PUBLISHED_LINES.min(size.small_field_lines / 2);
        assert!(strength == Strength::Easy || mean > target);
    }
}

fn guideline(size: &Size) {
    println!("| Strength | Pieces survived | Lines sent per piece | Time per piece |");
    for strength in Strength::all() {
        let mut game = Game::new(Rules::guideline(), 0);
        let (start, mut sent) = (Instant::now(), 0);
        // The strongest thinks ten times as long as the next.
        let share = if strength == Strength::Expert { 20 } else { 1 };
        while game.pieces_locked() < size.pieces / share {
            let events = play_turn(&mut game, strength).expect("the bot survives");
            sent += events.iter().map(attack).sum::<u32>();
        }
        let pieces = game.pieces_locked() as u32;
        let rate = f64::from(sent) / f64::from(pieces);
        println!(
            "| {strength} | {pieces} | {rate:.2} | {:.0?} |",
            start.elapsed() / pieces
        );
    }
}

fn attack(event: &Event) -> u32 {
    match *event {
        Event::Locked { attack, .. } => attack.into(),
        _ => 0,
    }
}

fn driver(size: &Size) {
    println!("| Rules | Strength | Ticks per press | Ticks | Lines | Level | Tick, 99.9% |");
    for name in Rules::preset_names() {
        for (strength, pace) in [(Strength::Medium, 6), (Strength::Expert, 2)] {
            let mut game = Game::new(Rules::preset(name).expect("it is listed"), 0);
            let mut driver = Driver::new(strength, pace);
            let mut times: Vec<Duration> = Vec::new();
            while game.status() == Status::Playing && game.ticks() < size.ticks {
                let start = Instant::now();
                let input = driver.input(&game);
                times.push(start.elapsed());
                game.tick(input);
            }
            times.sort_unstable();
            println!(
                "| {name} | {strength} | {pace} | {} | {} | {} | {:.0?} |",
                game.ticks(),
                game.lines(),
                game.level(),
                times[times.len() * 999 / 1000],
            );
        }
    }
}
