//! Shorthand for writing games.

use gomoku_core::{Action, Color, Edit, Game, Point, Recorder, Rules};

pub fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub fn place(name: &str) -> Action {
    Action::Place(point(name))
}

pub fn set(name: &str, stone: Option<Color>) -> Edit {
    Edit::SetStone {
        point: point(name),
        stone,
    }
}

/// The points of a string such as `h8i9j10`.
pub fn points(names: &str) -> Vec<Point> {
    let spaced = names
        .chars()
        .flat_map(|c| [c.is_alphabetic().then_some(' '), Some(c)]);
    let spaced: String = spaced.flatten().collect();
    spaced.split_whitespace().map(point).collect()
}

pub fn presets() -> impl Iterator<Item = (&'static str, Rules)> {
    Rules::preset_names().map(|name| (name, Rules::preset(name).unwrap()))
}

/// A game of `moves`, recorded from its start.
pub fn recording(moves: &str) -> Recorder {
    let mut recorder = Recorder::new(played(""));
    for point in points(moves) {
        recorder.apply(Action::Place(point)).unwrap();
    }
    recorder
}

pub fn sized(size: u8) -> Rules {
    Rules::freestyle().to_builder().size(size).build().unwrap()
}

pub fn played_under(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for point in points(moves) {
        game.apply(Action::Place(point)).unwrap();
    }
    game
}

pub fn played(moves: &str) -> Game {
    played_under(Rules::freestyle(), moves)
}
