//! The kinds of decision, and how a ranking of moves settles each.

use core::iter;

use super::plan::Plan;
use super::search::{Candidate, Wanted};
use crate::board::Point;
use crate::game::{Action, Game};

#[derive(Clone, Debug)]
pub(super) enum Task {
    /// Play the best stone.
    Place,
}

impl Task {
    pub(super) fn of(_: &Game) -> Self {
        Self::Place
    }

    pub(super) fn wanted(&self) -> Wanted {
        Wanted::Best
    }

    pub(super) fn considers(&self, game: &Game, point: Point) -> bool {
        game.check(Action::Place(point)).is_ok()
    }

    pub(super) fn decide(&self, _: &Game, ranking: &[Candidate]) -> Option<Plan> {
        let best = ranking.first()?;
        let line = iter::once(&best.cell).chain(&best.replies);
        Some(Plan {
            action: Action::Place(best.cell.point()),
            score: best.score,
            line: line.map(|cell| cell.point()).collect(),
        })
    }
}
