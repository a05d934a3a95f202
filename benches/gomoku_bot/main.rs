//! How fast the gomoku bot thinks, how its levels compare, and the openings for its matches.
//! `cargo test` plays a little of each.

use std::env;
use std::time::{Duration, Instant};

use gomoku_core::{Action, Bot, Game, Point, Rules, Seat, Strength};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// About a tenth of a second.
const STEPS_PER_MOVE: usize = 250;

type Table = (&'static str, fn(&[Game]));

const TABLES: [Table; 3] = [("steps", steps), ("levels", levels), ("openings", openings)];

fn main() {
    let benching = env::args().any(|argument| argument == "--bench");
    let filter = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let starts = balanced_starts(if benching { 50 } else { 1 });
    for (name, print) in TABLES {
        if filter.as_ref().is_none_or(|filter| name.contains(filter)) {
            eprintln!("\n{name}");
            print(&starts);
        }
    }
}

/// Four to six random stones in a 6 x 6 patch, kept if ever longer searches find the game even.
fn balanced_starts(count: usize) -> Vec<Game> {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(15);
    let mut below = |bound: u32| (generator.next_u32() % bound) as u8;
    let empty = Game::new(Rules::freestyle());
    let mut bot = Bot::new(&empty, Strength::Expert);
    let mut starts = Vec::new();
    while starts.len() < count {
        let mut game = empty.clone();
        let (stones, left, bottom) = (4 + below(3), 2 + below(6), 2 + below(6));
        while game.moves_played().count() < stones.into() {
            let point = Point::new(left + below(6), bottom + below(6));
            if game.board().get(point).is_none() {
                game.apply(Action::Place(point))
                    .expect("the point is empty");
            }
        }
        bot.restart(&game);
        let stays_even = |(steps, margin)| {
            (0..steps).all(|_| bot.step())
                && bot.best().is_some_and(|plan| plan.score().abs() <= margin)
        };
        if [(3, 90), (20, 60), (80, 40)].into_iter().all(stays_even) {
            starts.push(game);
        }
    }
    starts
}

fn openings(starts: &[Game]) {
    for start in starts {
        println!(
            "{}",
            String::from_iter(start.moves_played().map(|point| point.to_string()))
        );
    }
}

/// Plays to the end, with the first seat's strength first, and notes the time of every step.
fn play(mut game: Game, strengths: [Strength; 2], times: &mut Vec<Duration>) -> Option<Seat> {
    let mut bots = strengths.map(|strength| Bot::new(&game, strength));
    while let Some(seat) = game.seat_to_act() {
        let bot = &mut bots[seat as usize];
        bot.restart(&game);
        for _ in 0..STEPS_PER_MOVE {
            if bot.is_finished() {
                break;
            }
            let start = Instant::now();
            bot.step();
            times.push(start.elapsed());
        }
        let plan = bot.best().expect("the game goes on");
        game.apply(plan.action()).expect("a plan is legal");
    }
    game.winning_seat()
}

fn steps(starts: &[Game]) {
    println!("| Rules | Median step | Slow step |");
    for name in Rules::preset_names() {
        let mut times = Vec::new();
        for start in starts.iter().take(2) {
            let mut game = Game::new(Rules::preset(name).expect("it is listed"));
            for point in start.moves_played() {
                game.apply(Action::Place(point))
                    .expect("no foul is possible so early");
            }
            play(game, [Strength::Expert, Strength::Hard], &mut times);
        }
        times.sort_unstable();
        let [median, slow] = [500, 999].map(|share| times[times.len() * share / 1000]);
        println!("| {name} | {median:.0?} | {slow:.0?} |");
    }
}

fn levels(starts: &[Game]) {
    println!("| Strength | Against | Won | Drawn | Lost |");
    for (weak, strong) in Strength::all().zip(Strength::all().skip(1)) {
        let (mut won, mut drawn, mut lost) = (0, 0, 0);
        for start in starts.iter().take(10) {
            for (seat, strengths) in Seat::ALL.into_iter().zip([[strong, weak], [weak, strong]]) {
                match play(start.clone(), strengths, &mut Vec::new()) {
                    Some(winner) if winner == seat => won += 1,
                    Some(_) => lost += 1,
                    None => drawn += 1,
                }
            }
        }
        println!("| {strong} | {weak} | {won} | {drawn} | {lost} |");
    }
}
