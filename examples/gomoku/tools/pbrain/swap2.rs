//! The brain's turn in a Swap2 opening, and the two ways of telling it.

use std::time::{Duration, Instant};

use examples::Failure;
use gomoku_core::{Action, Color, Game, Point, Rules, Stage};

use crate::position::Position;
use crate::thinker::Thinker;

/// The stones on the board when a player's turn comes.
pub const STONES: [usize; 3] = [0, 3, 5];

/// The actions of the player whose turn comes after `stones`.
pub fn turn(
    thinker: &mut Thinker,
    rules: Rules,
    stones: &[Point],
    start: Instant,
    time: Duration,
) -> Result<Vec<Action>, Failure> {
    let mut game = Game::new(rules);
    for &stone in stones {
        if matches!(game.stage(), Some(Stage::Choose { .. })) {
            game.apply(Action::Defer)?;
        }
        game.apply(Action::Place(stone))?;
    }
    // At most three actions share the time.
    let (seat, mut actions) = (game.seat_to_act(), Vec::new());
    while actions.len() < 3 && game.seat_to_act() == seat {
        let action = thinker.choose(&game, start, time / 3 * (actions.len() as u32 + 1))?;
        game.apply(action)?;
        actions.push(action);
    }
    Ok(actions)
}

/// Plays `actions`, and words them for `SWAP2BOARD`.
pub fn gomocup_reply(position: &mut Position, actions: &[Action]) -> Result<String, Failure> {
    let mut words = Vec::new();
    for &action in actions {
        match action {
            Action::Choose(Color::Black) => words.push("SWAP".into()),
            Action::Place(point) => {
                position.play(Some(point))?;
                words.push(position.name(Some(point)));
            }
            _ => {}
        }
    }
    Ok(words.join(" "))
}

/// Plays `actions`, and words them for Yixin-Board. After the choice of white it asks for the move
/// with `BOARD`.
pub fn yixin_reply(position: &mut Position, actions: &[Action]) -> Result<String, Failure> {
    let mut lines = Vec::new();
    for &action in actions {
        let stones = position.stone_count();
        match action {
            Action::Choose(color) => {
                let swap = if stones == 3 { 1 } else { 2 };
                let answer = if color == Color::Black { "YES" } else { "NO" };
                return Ok(format!("MESSAGE SWAP2 SWAP{swap} {answer}"));
            }
            Action::Place(point) => {
                position.play(Some(point))?;
                let (x, y) = position.coordinates(point);
                lines.push(format!("MESSAGE SWAP2 MOVE{} {x} {y}", stones + 1));
            }
            _ => {}
        }
    }
    Ok(lines.join("\n"))
}
