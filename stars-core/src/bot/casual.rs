//! The choice of a player who glances at the board.

use game_support::Deal;

use crate::board::Cell;
use crate::game::{Appraisal, Game};

/// Each tap seems from 1 to 5 times its worth.
const LEAST_APPEAL: u32 = 16;
const APPEAL_SPREAD: u32 = 64;
/// Added to each worth, so that taps of next to none still vary.
const BASE_WORTH: i32 = 8;

/// A tap and its worth.
pub(super) fn choose(game: &Game, whims: &mut Deal) -> Option<(Cell, i32)> {
    let mut best = None;
    Appraisal::of(game).for_each_tap(|cell, worth| {
        let appeal = LEAST_APPEAL + whims.below(APPEAL_SPREAD);
        let seeming = i64::from(worth + BASE_WORTH) * i64::from(appeal);
        best = best.max(Some((seeming, cell, worth)));
    });
    best.map(|(_, cell, worth)| (cell, worth))
}
