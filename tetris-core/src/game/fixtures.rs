//! Games for the unit tests.

use alloc::vec;

use super::{Active, Game, Setup, Stage};
use crate::board::{Cell, Orientation, Piece, Placement};
use crate::rules::{Gravity, Ratio, Rules, RulesBuilder};

/// Guideline rules under which a piece falls by `rows` in so many `ticks`.
pub(super) fn falling(rows: u32, ticks: u32) -> RulesBuilder {
    let gravity = Gravity::Table(vec![Ratio::new(rows, ticks)]);
    Rules::guideline().to_builder().gravity(gravity)
}

/// A T over a stack two rows high, with an overhang at the left wall.
pub(super) fn start(rules: RulesBuilder) -> Game {
    let setup = Setup::new().board("####....../...#......".parse().unwrap());
    Game::with_setup(rules.build().unwrap(), setup.queue([Piece::T]), 0).unwrap()
}

pub(super) fn t_at(x: u8, y: u8) -> Placement {
    Placement::new(Piece::T, Orientation::North, Cell::new(x, y))
}

pub(super) fn active(game: &Game) -> Active {
    match game.state.stage {
        Stage::Active(active) => active,
        stage => panic!("no piece falls in {stage:?}"),
    }
}
