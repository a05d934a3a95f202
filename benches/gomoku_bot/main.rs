//! How long a step of the gomoku bot takes. `cargo test` plays a little.

use std::env;
use std::time::{Duration, Instant};

use gomoku_core::{Action, Bot, Game, Rules, Strength};

const START: [&str; 4] = ["i14", "h12", "h10", "f11"];

fn main() {
    let benching = env::args().any(|argument| argument == "--bench");
    let (games, steps) = if benching { (2, 250) } else { (1, 2) };
    println!("| Rules | Median step | Slow step |");
    for name in Rules::preset_names() {
        let mut game = Game::new(Rules::preset(name).expect("it is listed"));
        for point in START.map(|name| name.parse().expect("a point")) {
            game.apply(Action::Place(point))
                .expect("no foul is possible so early");
        }
        let mut times = Vec::from_iter((0..games).flat_map(|seed| play(game.clone(), seed, steps)));
        times.sort_unstable();
        let [median, slow] = [500, 999].map(|share| times[times.len() * share / 1000]);
        println!("| {name} | {median:.0?} | {slow:.0?} |");
    }
}

/// Plays to the end with at most so many `steps` a move, and returns the time of each.
fn play(mut game: Game, seed: u64, steps: usize) -> Vec<Duration> {
    let (mut bot, mut times) = (Bot::with_seed(&game, Strength::Expert, seed), Vec::new());
    while !game.is_over() {
        for _ in 0..steps {
            let start = Instant::now();
            if !bot.step() {
                break;
            }
            times.push(start.elapsed());
        }
        let plan = bot.best().expect("the game goes on");
        game.apply(plan.action()).expect("a plan is legal");
        bot.restart(&game);
    }
    times
}
