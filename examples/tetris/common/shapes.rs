//! How pieces lie outside the field, and how much of the field is shown.

use std::time::Duration;

use tetris_core::{Cell, Piece, Placement, Rules, Turn};

const TURN_EVERY: Duration = Duration::from_millis(500);

/// The pieces that `rules` deal, each where it appears.
fn entries(rules: &Rules) -> Vec<Placement> {
    let board = rules.empty_board();
    let custom = rules.pieces().iter().map(|custom| custom.piece());
    let pieces = match rules.pieces() {
        [] => Vec::from(Piece::ALL),
        _ => custom.collect(),
    };
    pieces
        .into_iter()
        .filter_map(|piece| rules.spawn(&board, piece))
        .collect()
}

/// The hidden rows to show, so that a new piece is seen: at least one.
pub fn headroom(rules: &Rules) -> u8 {
    let tops = entries(rules)
        .into_iter()
        .map(|at| at.corner().y() + at.height());
    tops.max()
        .unwrap_or(0)
        .saturating_sub(rules.height())
        .max(1)
}

/// `piece` as the hold and the preview show it, with its corner at 0, 0.
pub fn at_rest(rules: &Rules, piece: Piece) -> Placement {
    let entry = rules.spawn(&rules.empty_board(), piece);
    let facing = entry.map_or(tetris_core::Orientation::North, Placement::orientation);
    Placement::new(piece, facing, Cell::new(0, 0))
}

/// The columns and rows that hold any piece [`at_rest`].
pub fn slot(rules: &Rules) -> (u8, u8) {
    let grown =
        |(width, height): (u8, u8), at: Placement| (width.max(at.width()), height.max(at.height()));
    entries(rules).into_iter().fold((4, 2), grown)
}

/// Up to seven pieces for a title screen, where they turn by the rules as time passes.
pub fn turning(rules: &Rules, shown_for: Duration) -> Vec<Placement> {
    let turns = shown_for.as_millis() / TURN_EVERY.as_millis() % 4;
    let board = rules.empty_board();
    let turned = |entry: Placement| {
        // Low enough to turn under any ceiling.
        (0..turns).try_fold(entry.offset(0, -3)?, |at, _| {
            Some(rules.rotate(&board, at, Turn::Clockwise)?.0)
        })
    };
    entries(rules)
        .into_iter()
        .filter_map(turned)
        .take(Piece::ALL.len())
        .collect()
}
