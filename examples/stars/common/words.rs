//! The state of a game in a player's words.

use std::time::Duration;

use stars_core::{ActionError, Booster, Game, Obstacle, Outcome, Piece, Rules, Status, Target};

use crate::capitalized;

/// With less time left, the clock turns red.
pub const HURRY: Duration = Duration::from_secs(10);

/// The time left in seconds and tenths. It rounds up, so that it reads zero only at the end.
pub fn countdown(left: Duration) -> String {
    let tenths = left.as_nanos().div_ceil(100_000_000);
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// Why a move was refused, without the coordinates that a player never sees.
pub fn refusal(cause: &ActionError) -> String {
    match cause {
        ActionError::GroupTooSmall { min_group, .. } => format!("Needs {min_group} tiles"),
        ActionError::EmptyCell { .. } | ActionError::OffBoard { .. } => "No tile here".into(),
        ActionError::NotATile { .. } => "Not a tile".into(),
        ActionError::Held { .. } => "Set it free first".into(),
        ActionError::SameKind => "Already that colour".into(),
        _ => capitalized(cause),
    }
}

/// The account of a level or a game that has ended, a line at a time.
pub fn tally(game: &Game) -> Vec<String> {
    let total = format!("Total {}", game.score());
    if let (Status::Over(Outcome::Won { .. }), Some(spare)) = (game.status(), game.moves_left()) {
        return vec![format!("Moves to spare {spare}"), total];
    }
    let has_no_bonus = game.rules().refill() || !game.rules().goals().is_empty();
    if has_no_bonus || game.status() == Status::Over(Outcome::TimeUp) {
        return vec![total];
    }
    let left = game.board().tile_count();
    let bonus = game.rules().end_points(left);
    vec![
        format!("Tiles left {left}"),
        format!("Bonus {bonus}"),
        total,
    ]
}

/// A piece that stands for what a goal asks for.
pub fn piece_of(target: Target) -> Option<Piece> {
    match target {
        Target::Tile(kind) => Some(Piece::Tile(kind)),
        Target::Obstacle(sign) => Obstacle::new(sign, 1, None).map(Piece::Obstacle),
        _ => None,
    }
}

/// What a player calls `piece`.
pub fn name_of(rules: &Rules, piece: Piece) -> String {
    match piece {
        Piece::Obstacle(it) => rules.name_of(Target::Obstacle(it.sign())).replace('_', " "),
        Piece::Booster(Booster::Rocket | Booster::UprightRocket) => "rocket".into(),
        Piece::Booster(Booster::ColorBomb(_)) => "colour bomb".into(),
        Piece::Booster(_) => "bomb".into(),
        _ => "tiles".into(),
    }
}
