//! What the trainer needs of the bot: its inputs, the layout of its weights, and a bot that plays
//! with others. None of this is promised to stay.

use alloc::vec::Vec;

use super::cell::Cell;
use super::cross::Threat;
pub use super::cross::{CLASSES, classes};
use super::network::distance_index;
pub use super::network::{
    DISTANCES, FEATURE_ONE, FEATURES, HEAD, HIDDEN, INPUTS, ROLES, ROW, SUM_DIVISOR, WEIGHT_BYTES,
    role,
};
use super::player::Bot;
use super::position::Position;
pub use super::score::LOGIT;
use super::shape::Shape;
pub use super::strength::Effort;
use crate::board::Point;
use crate::game::Game;
use crate::rules::Rules;

/// The number of shapes that one line can have.
pub const SHAPES: usize = Shape::ALL.len();

/// Whether a class of these shapes has no features: no stone of its colour is near enough to build
/// on. That keeps the score from depending on the size of the board.
pub fn is_quiet(shapes: [u8; 4]) -> bool {
    shapes[0] <= Shape::FreeOne as u8
}

/// The weights that the crate embeds.
pub fn embedded_weights() -> &'static [u8; WEIGHT_BYTES] {
    super::network::WEIGHTS
}

/// A bot of any strength, with any weights.
pub fn custom_bot(
    game: &Game,
    effort: Effort,
    seed: u64,
    weights: &'static [u8; WEIGHT_BYTES],
) -> Bot {
    Bot::custom(game, effort, seed, weights)
}

/// What the network sees of an empty point.
#[derive(Clone, Copy, Debug)]
pub struct PointInput {
    /// Where it is.
    pub point: Point,
    /// The class of the side to move, and of the other.
    pub classes: [u16; 2],
    /// If the search tries a move here, the indices of its distances from the last two moves.
    pub distances: Option<[u8; 2]>,
}

/// Turns positions under one rule set into the network's inputs.
#[derive(Debug)]
pub struct Observer(Position);

impl Observer {
    /// Builds the tables for `rules`.
    pub fn new(rules: &Rules) -> Self {
        Self(Position::new(
            rules,
            &rules.empty_board(),
            crate::board::Color::Black,
        ))
    }

    /// Every empty point, or `None` if the search settles the position without the network.
    pub fn inputs(&mut self, game: &Game) -> Option<Vec<PointInput>> {
        let (position, mover) = (&mut self.0, game.to_move());
        position.load(game.board(), mover);
        let (threat, moves) = position.sensible_moves();
        if threat == Threat::Five || position.quick_win().is_some() {
            return None;
        }
        let mut played = game.moves_played().rev().map(Cell::of);
        let recent = [played.next(), played.next()];
        let input = |cell: Cell| PointInput {
            point: cell.point(),
            classes: [mover, mover.opponent()].map(|color| position.pattern(cell, color).class),
            distances: (moves.contains(cell) && position.is_legal(cell, mover)).then(|| {
                recent.map(|recent| distance_index(cell.distances(recent.unwrap_or(cell))) as u8)
            }),
        };
        Some(position.empty().iter().map(input).collect())
    }
}
