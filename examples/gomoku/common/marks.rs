//! The points that a board draws attention to.

use gomoku_core::board::PointSet;
use gomoku_core::{Action, Game, Outcome, Point, Stage, Status};

/// The point that `action` is on.
pub fn point_of(action: Action) -> Option<Point> {
    match action {
        Action::Place(point) | Action::Offer(point) => Some(point),
        _ => None,
    }
}

/// The empty points that the opening keeps the player from.
pub fn closed_points(game: &Game) -> Vec<Point> {
    let Some(Stage::Place { .. } | Stage::Offer { .. }) = game.stage() else {
        return Vec::new();
    };
    let is_closed = |point: &Point| {
        game.check(game.action_at(*point)).is_err() && !game.offers().contains(point)
    };
    let empty = game.board().empty_points();
    empty.iter().filter(is_closed).collect()
}

/// The stones that make a foul: the one that lost the game, or a move at `cursor`.
pub fn foul_causes(game: &Game, cursor: Option<Point>) -> PointSet {
    let (point, color) = match (game.status(), cursor) {
        (Status::Over(Outcome::Foul { point, winner, .. }), _) => (point, winner.opponent()),
        (Status::Playing, Some(at)) if game.board().empty_points().contains(at) => {
            (at, game.to_move())
        }
        _ => return PointSet::default(),
    };
    game.rules().foul_stones(game.board(), point, color)
}
