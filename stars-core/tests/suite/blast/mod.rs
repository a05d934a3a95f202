//! The tap-to-blast rules.

mod bot;
mod cases;
mod events;
#[cfg(feature = "levels")]
mod files;
mod host;
mod mixing;
mod obstacles;
mod play;
mod random;
mod twin;

use stars_core::{Board, Game, Rules, RulesBuilder, Setup};

/// More than any test removes.
const FAR_OFF: u32 = 1_000_000;

fn blast() -> RulesBuilder {
    Rules::blast().to_builder()
}

/// Refill is off, many moves are left, and a far goal counts each kind and each obstacle.
fn counting() -> RulesBuilder {
    let preset = Rules::blast();
    let obstacles = preset.obstacles().map(|(name, _)| name);
    let names = ["A", "B", "C", "D"].into_iter().chain(obstacles);
    let rules = blast().goals(names.map(|name| (name, FAR_OFF)));
    rules.refill(false).move_limit(99)
}

fn game_on(rules: RulesBuilder, rows: &str, seed: u64) -> Game {
    let board: Board = rows.parse().unwrap();
    let rules = rules.width(board.width()).height(board.height());
    Game::with_setup(rules.build().unwrap(), Setup::new().board(board), seed).unwrap()
}
