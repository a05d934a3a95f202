//! The stars solver's strength on seeded boards, beside plain players and on two threads.
//!
//! `cargo bench --bench stars_solver -- popstar` runs one part; the others are `samegame` and
//! `threads`. Under `cargo test` each plays one board for a moment.

mod plain;

use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use stars_core::{Action, Game, Rules, Solver};

/// The score of the solver's game, played out to check it.
fn solved(game: &Game, time: Duration, threads: u32) -> u64 {
    let start = Instant::now();
    let solver = Mutex::new(Solver::new(game).expect("the board has only tiles"));
    let locked = || solver.lock().expect("no search panics");
    let work = || {
        let mut steps = 0;
        while let Some(left) = time.checked_sub(start.elapsed()) {
            let step_time = (start.elapsed() + Duration::from_micros(400)) / (steps + 1);
            locked().pace((left * threads).div_duration_f64(step_time) as u64);
            let Some(mut task) = locked().task() else {
                break;
            };
            steps += 1;
            while task.step() && start.elapsed() < time {
                steps += 1;
            }
            locked().merge(task).expect("the task is this solver's");
        }
    };
    thread::scope(|scope| (0..threads).for_each(|_| drop(scope.spawn(work))));

    let plan = locked().best().expect("a fresh board has a pop");
    let mut played = game.clone();
    for &cell in plan.line() {
        played.apply(Action::Pop(cell)).expect("the line is legal");
    }
    assert_eq!(played.score(), plan.score());
    plan.score()
}

/// Prints the mean over the boards of the first seeds, and its standard error.
fn report(name: &str, rules: &Rules, boards: u64, play: impl Fn(&Game) -> u64) {
    let start = Instant::now();
    let scores = (0..boards).map(|seed| play(&Game::new(rules.clone(), seed)) as f64);
    let (scores, count): (Vec<f64>, f64) = (scores.collect(), boards as f64);
    let mean = scores.iter().sum::<f64>() / count;
    let squares: f64 = scores.iter().map(|score| (score - mean).powi(2)).sum();
    let (error, time) = (squares.sqrt() / count, start.elapsed().div_f64(count));
    println!("{name:40} {mean:6.0} ± {error:3.0}  on {boards} boards, {time:.2?} each");
}

fn main() {
    let (flags, parts): (Vec<String>, Vec<String>) = std::env::args()
        .skip(1)
        .partition(|argument| argument.starts_with('-'));
    let is_measured = flags.iter().any(|flag| flag == "--bench");
    let runs = |part: &str| parts.is_empty() || parts.iter().any(|asked| asked == part);
    let boards = |count: u64| if is_measured { count } else { 1 };
    let time = |millis: u64| Duration::from_millis(if is_measured { millis } else { 10 });

    if runs("popstar") {
        let (rules, boards) = (Rules::popstar(), boards(100));
        report("PopStar, greedy", &rules, boards, plain::greedy);
        for time in [time(100), time(2000)] {
            let name = |player| format!("PopStar, {player}, {time:?}");
            report(&name("plain beam"), &rules, boards, |game| {
                plain::beam(game, time)
            });
            report(&name("solver"), &rules, boards, |game| {
                solved(game, time, 1)
            });
        }
    }
    let mut samegame = Vec::new();
    if runs("samegame") {
        samegame.extend([(time(100), 1), (time(2000), 1)]);
    }
    if runs("threads") {
        samegame.extend([(time(250), 1), (time(450), 1), (time(250), 2)]);
    }
    for (time, threads) in samegame {
        let name = format!("SameGame, {time:?}, threads: {threads}");
        let boards = boards(if time.as_secs() > 0 { 40 } else { 150 });
        report(&name, &Rules::samegame(), boards, |game| {
            solved(game, time, threads)
        });
    }
}
