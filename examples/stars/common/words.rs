//! The state of a game in a player's words.

use std::time::Duration;

use stars_core::{ActionError, Game, Outcome, Status};

use crate::capitalized;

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
        ActionError::SameKind => "Already that colour".into(),
        _ => capitalized(cause),
    }
}

/// The account of a level or a game that has ended, a line at a time.
pub fn tally(game: &Game) -> Vec<String> {
    let total = format!("Total {}", game.score());
    if game.rules().refill() || game.status() == Status::Over(Outcome::TimeUp) {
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
