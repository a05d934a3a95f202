//! A short seeded game of each kind, with no terminal and no clock: an introduction to the API.
//!
//! The three crates have one shape. `Rules` make a `Game`, an `Action` goes in, and `Events` come
//! out. Time is an argument, so the output is the same on every run and every machine.

use std::error::Error;

const SEED: u64 = 7;

fn main() -> Result<(), Box<dyn Error>> {
    tetris()?;
    gomoku()?;
    stars()
}

fn tetris() -> Result<(), Box<dyn Error>> {
    use tetris_core::{Action, Button, Event, Game, Input, Rules};

    println!("== tetris-core: falling blocks\n");

    // A builder starts from a preset, changes what you like, and checks the result.
    let rules = Rules::basic().to_builder().width(6).height(10).build()?;
    let mut game = Game::new(rules, SEED);

    // Real time: call `tick` at a fixed rate with the buttons held. Left repeats by itself.
    for _ in 0..100 {
        for event in game.tick(Input::from(Button::Left)) {
            if let Event::Shifted { to, .. } = event {
                println!(
                    "Holding left: {} is in column {}.",
                    to.piece(),
                    to.corner().x()
                );
            }
        }
    }

    // Or one action at a time. A refused action says why, and changes nothing.
    if let Err(cause) = game.apply(Action::Left) {
        println!("Left again is refused: {cause}.");
    }

    for _ in 0..12 {
        for action in lowest_drop(&game) {
            for event in game.apply(action)? {
                if let Event::Locked {
                    piece,
                    lines: lines @ 1..,
                    points,
                    ..
                } = event
                {
                    println!("{} clears {lines} for {points} points.", piece.piece());
                }
            }
        }
    }
    println!("\n{game}\n");

    // A game is a plain value, and serde saves all of it.
    let loaded: Game = serde_json::from_str(&serde_json::to_string(&game)?)?;
    println!(
        "Checksum {:016x}, and after a save and load {:016x}.\n",
        game.checksum(),
        loaded.checksum()
    );
    Ok(())
}

/// The actions that lock the piece lowest. A game is cheap to clone, so each way is simply tried.
fn lowest_drop(game: &tetris_core::Game) -> Vec<tetris_core::Action> {
    use std::iter::repeat_n;
    use tetris_core::{Action, Turn};

    let mut drops = Vec::new();
    for turns in 0..4 {
        for shift in [Action::Left, Action::Right] {
            for columns in 0..game.rules().width().into() {
                let mut trial = game.clone();
                let actions: Vec<Action> = repeat_n(Action::Rotate(Turn::Clockwise), turns)
                    .chain(repeat_n(shift, columns))
                    .filter(|&action| trial.apply(action).is_ok())
                    .chain([Action::HardDrop])
                    .collect();
                drops.extend(trial.landing().map(|landing| (landing, actions)));
            }
        }
    }
    let lowest = drops
        .into_iter()
        .min_by_key(|(landing, _)| landing.cells().iter().map(|cell| cell.y()).sum::<u8>());
    lowest.map(|(_, actions)| actions).unwrap_or_default()
}

fn gomoku() -> Result<(), Box<dyn Error>> {
    use gomoku_core::{Action, Color, Game, Rules, Status};

    println!("== gomoku-core: five in a row\n");

    // There is no chance in gomoku, so there is no seed.
    let mut game = Game::new(Rules::freestyle());
    for point in ["h8", "h9", "i9", "g7", "j10", "i8", "k11", "j7"] {
        game.apply(Action::Place(point.parse()?))?;
    }

    // A server acts on behalf of a seat, and the game refuses the wrong one.
    let five = Action::Place("l12".parse()?);
    if let Err(cause) = game.apply_as(game.seat_of(Color::White), five) {
        println!("White tries to move twice: {cause}.");
    }
    game.apply_as(game.seat_of(Color::Black), five)?;

    if let Status::Over(outcome) = game.status() {
        let stones: Vec<String> = outcome
            .winning_stones()
            .iter()
            .map(|point| point.to_string())
            .collect();
        println!("The winning stones are {}.", stones.join(" "));
    }
    println!("\n{game}\n");
    Ok(())
}

fn stars() -> Result<(), Box<dyn Error>> {
    use stars_core::{Action, Event, Game, Rules};
    use std::time::Duration;

    println!("== stars-core: pop groups of tiles\n");

    let mut game = Game::new(Rules::timed(), SEED);
    println!("{game}\n");

    // Pop every eight seconds. There is no hint once the clock has run out.
    while let Some(cell) = game.hint() {
        // Events tell every tile that pops, falls or enters: enough to animate the move.
        for event in game.apply(Action::Pop(cell))? {
            match event {
                Event::Popped {
                    kind,
                    cells,
                    points,
                    ..
                } => {
                    println!("{} x {kind} at {cell} for {points} points.", cells.len());
                }
                Event::Dealt { .. } => println!("No move is left, so the board is dealt again."),
                _ => {}
            }
        }
        game.advance(Duration::from_secs(8));
    }
    println!("\n{game}");
    Ok(())
}
