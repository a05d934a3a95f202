//! Even openings, and files of them.

use std::fs;
use std::path::Path;

use gomoku_core::bot::training::LOGIT;
use gomoku_core::{Bot, Game, Record, Rules, Strength};

use crate::common::{Dice, Failure, about, random_opening, think};

/// Four to six random stones that ever longer searches, up to `steps`, find even. From lopsided
/// openings each side wins its half, and any two players score 50%.
pub fn even(rules: &Rules, steps: u32, dice: &mut Dice) -> impl Iterator<Item = Game> {
    let mut bot = Bot::new(&Game::new(rules.clone()), Strength::Expert);
    let tests = [
        (1, LOGIT),
        (steps / 20, LOGIT * 2 / 3),
        (steps / 4, LOGIT / 2),
        (steps, LOGIT / 3),
    ];
    std::iter::repeat_with(move || random_opening(rules, 4 + dice.below(3), 1, dice)).filter(
        move |game| {
            bot.restart(game);
            (tests.iter()).all(|&(steps, margin)| think(&mut bot, steps).score().abs() <= margin)
        },
    )
}

/// One opening a line, such as `h8i9j8`.
pub fn read(path: &Path, rules: &Rules) -> Result<Vec<Game>, Failure> {
    let text = fs::read_to_string(path).map_err(|error| about(path, error))?;
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    let game = |line: &str| Ok(Record::from_bytes(line.as_bytes())?.to_game(rules.clone())?);
    lines
        .map(|line| game(line).map_err(|error: Failure| about(path, format!("{line}: {error}"))))
        .collect()
}

pub fn move_list(game: &Game) -> String {
    game.moves_played().map(|point| point.to_string()).collect()
}
