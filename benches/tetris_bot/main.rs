//! How well and how fast the tetris bot plays, as tables. `cargo test` plays a little of each.

use std::env;
use std::time::{Duration, Instant};

use tetris_core::{
    Bot, Driver, Event, Game, Goal, Gravity, Outcome, PerfectClears, Randomizer, RotationSystem,
    Rules, RulesBuilder, Status, Strength,
};

/// The mean of the best published weights on the small field.
const PUBLISHED_LINES: u32 = 5_000;

/// How much of everything is played.
struct Size {
    small_field_seeds: u32,
    /// A game on the small field is stopped here, so its mean is a lower bound.
    small_field_lines: u32,
    games: u64,
    pieces: u64,
    /// The steps of a turn for the experts that think for less and for longer.
    steps: [u32; 2],
    cheese_rows: u32,
    queues: u32,
    ticks: u64,
}

impl Size {
    /// The bot that thinks the longest plays fewer.
    fn games(&self, steps: Option<u32>) -> u64 {
        match steps == Some(self.steps[1]) {
            true => 2,
            false => self.games,
        }
    }
}

const FULL: Size = Size {
    small_field_seeds: 50,
    small_field_lines: 20_000,
    games: 6,
    pieces: 1_000,
    steps: [500, 5_000],
    cheese_rows: 100,
    queues: 700,
    ticks: 7_200,
};

const QUICK: Size = Size {
    small_field_seeds: 2,
    small_field_lines: 100,
    games: 2,
    pieces: 10,
    steps: [10, 100],
    cheese_rows: 3,
    queues: 7,
    ticks: 500,
};

type Table = (&'static str, fn(&Size));

const TABLES: [Table; 5] = [
    ("small_field", small_field),
    ("attack", attack),
    ("cheese", cheese),
    ("perfect_clears", perfect_clears),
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

/// For play without the clock: fast gravity would still limit the moves.
fn weightless(rules: Rules) -> RulesBuilder {
    rules.to_builder().gravity(Gravity::Off).gravity_rise(None)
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
    let rules = rules.gravity(Gravity::Off);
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

/// Plays one game with one bot, until it ends or has so many `pieces`. Returns the lines of attack.
fn play_on(game: &mut Game, (strength, steps): (Strength, Option<u32>), pieces: u64) -> u32 {
    let (mut bot, mut attack) = (Bot::new(game, strength), 0);
    if let Some(steps) = steps {
        bot = bot.with_steps(steps);
    }
    while let Some(plan) = bot.finish().filter(|_| game.pieces_locked() < pieces) {
        let events = plan
            .actions()
            .flat_map(|action| game.apply(action).expect("a plan is legal"));
        for event in events {
            if let Event::Attacked { lines, .. } = event {
                attack += u32::from(lines);
            }
        }
        bot.restart(game);
    }
    attack
}

/// The mean, and its standard error.
fn mean_and_error(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count * (count - 1.0))).sqrt())
}

fn name((strength, steps): (Strength, Option<u32>)) -> String {
    steps.map_or(strength.to_string(), |steps| {
        format!("{strength}, {steps} steps")
    })
}

fn attack(size: &Size) {
    println!("| Rules | Bot | Lines of attack per piece | Time per piece |");

    let usual = Strength::all().map(|strength| (strength, None));
    let bots: Vec<_> = usual
        .chain(size.steps.map(|steps| (Strength::Expert, Some(steps))))
        .collect();
    for (preset, bots) in [("guideline", &bots[..]), ("league", &bots[2..4])] {
        let rules = weightless(Rules::preset(preset).expect("it is listed"));
        let rules = rules.build().expect("the options are valid");
        for &bot in bots {
            let (start, games) = (Instant::now(), size.games(bot.1));
            let rate = |seed| {
                let mut game = Game::new(rules.clone(), seed);
                let attack = play_on(&mut game, bot, size.pieces);
                assert!(!game.is_over(), "the bot survives");
                f64::from(attack) / size.pieces as f64
            };
            let (mean, error) = mean_and_error(&Vec::from_iter((0..games).map(rate)));
            let time = start.elapsed() / (games * size.pieces) as u32;
            println!(
                "| {preset} | {} | {mean:.3} ± {error:.3} | {time:.1?} |",
                name(bot)
            );
        }
    }
}

fn cheese(size: &Size) {
    println!("| Bot | Pieces for {} rows |", size.cheese_rows);
    let rules = weightless(Rules::cheese()).goal(Goal::GarbageRows(size.cheese_rows));
    let rules = rules.build().expect("the options are valid");
    for bot in [(Strength::Hard, None), (Strength::Expert, None)] {
        let pieces = |seed| {
            let mut game = Game::new(rules.clone(), seed);
            play_on(&mut game, bot, u64::MAX);
            assert_eq!(game.outcome(), Some(Outcome::GoalReached));
            game.pieces_locked() as f64
        };
        let (mean, error) = mean_and_error(&Vec::from_iter((0..size.games(bot.1)).map(pieces)));
        println!("| {} | {mean:.0} ± {error:.0} |", name(bot));
    }
}

/// Four rows from the empty field, with 11 pieces from each of the seven places in a bag.
fn perfect_clears(size: &Size) {
    let rules = Rules::guideline().to_builder().preview(16).build();
    let rules = rules.expect("the options are valid");
    let (mut times, mut solved) = (Vec::new(), 0);
    for seed in 0..size.queues {
        let game = Game::new(rules.clone(), seed.into());
        let dealt = game
            .piece()
            .map(|falling| falling.piece())
            .into_iter()
            .chain(game.preview());
        let queue: Vec<_> = dealt.skip(seed as usize % 7).take(11).collect();
        let start = Instant::now();
        let mut finder = PerfectClears::new(&rules, game.board(), 4).expect("the field is empty");
        finder
            .set_queue(None, &queue)
            .expect("they are tetrominoes");
        solved += u32::from(finder.first().is_some());
        times.push(start.elapsed());
    }
    times.sort_unstable();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("| Queues | Solved | Median | 90% | Slowest |");
    println!(
        "| {} | {solved} | {:.2?} | {:.2?} | {:.2?} |",
        size.queues,
        at(50),
        at(90),
        at(100)
    );
}

fn driver(size: &Size) {
    println!("| Rules | Strength | Ticks per press | Ticks | Lines | Level | Tick, 99.9% |");
    for name in ["basic", "guideline", "nes"] {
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
