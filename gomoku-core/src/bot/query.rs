//! The window and the depth of a search.

use super::score::PROVEN;

/// A question about a position: its score if that lies between `alpha` and `beta`, or else a bound.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Query {
    pub(super) depth: i32,
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Query {
    /// The same question as the opponent sees it.
    pub(super) fn reversed(self) -> Self {
        Self {
            depth: self.depth,
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// Asks only whether the score exceeds `alpha`, and less deep.
    pub(super) fn scout(self, reduction: i32) -> Self {
        Self {
            depth: self.depth - reduction,
            beta: self.alpha + 1,
            ..self
        }
    }

    /// What to ask next, if the `score` that a scout for this question gave does not settle it.
    pub(super) fn follow_up(self, asked: Self, score: i32) -> Option<Self> {
        if score <= self.alpha {
            None
        } else if asked.depth < self.depth && score < PROVEN {
            Some(self.scout(0))
        } else {
            (asked.beta < self.beta && score < self.beta).then_some(self)
        }
    }

    pub(super) fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}
