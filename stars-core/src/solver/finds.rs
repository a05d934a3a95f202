//! The games that a pass tries to beat, and then those that it has found.

use alloc::vec::Vec;

use super::plan::Plan;
use super::problem::Problem;
use crate::board::Cell;

/// Each tile that is left takes this part of the bonus for a cleared board from a game's merit.
const LEFTOVER_SHARE: u64 = 30;

/// A game, and what it may score once a walk has mended its end.
///
/// A narrow beam often leaves a few tiles. If that cost its game the whole bonus, no gain in its
/// earlier part could show.
#[derive(Clone, Debug)]
pub(super) struct Prospect {
    pub(super) plan: Plan,
    pub(super) merit: u64,
}

impl Prospect {
    pub(super) const NONE: Self = Self {
        plan: Plan::EMPTY,
        merit: 0,
    };
}

impl From<Plan> for Prospect {
    fn from(plan: Plan) -> Self {
        let merit = plan.score;
        Self { plan, merit }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Finds {
    /// By score.
    pub(super) best: Plan,
    /// By merit.
    pub(super) rival: Prospect,
}

impl Finds {
    /// A game that cannot score more than this is of no use.
    #[inline]
    pub(super) fn bar(&self) -> u64 {
        self.best.score.min(self.rival.merit)
    }

    /// Takes in a game whose pops earn so many `points` and leave so many tiles.
    pub(super) fn offer(
        &mut self,
        problem: &Problem,
        points: u64,
        left: usize,
        line: impl Fn() -> Vec<Cell>,
    ) {
        let score = points.saturating_add(problem.bonus[left]);
        // Under other rules there may be no way to clear the board.
        let hope = problem.standard_game.map_or(0, |_| {
            problem.bonus[0] * LEFTOVER_SHARE.saturating_sub(left as u64 + 2) / LEFTOVER_SHARE
        });
        let merit = score.max(points.saturating_add(hope));
        let plan = || Plan {
            score,
            line: line(),
        };
        if score > self.best.score {
            self.best = plan();
        }
        if merit > self.rival.merit {
            self.rival = Prospect {
                plan: plan(),
                merit,
            };
        }
    }
}
