//! What a server allows beyond honest play.

use alloc::boxed::Box;
use core::fmt;

use super::recordable::Recordable;

type Judge<'a, G> = Box<dyn FnMut(&G, &<G as Recordable>::Step) -> bool + 'a>;

/// What `Replay::verify_with` allows beyond what `Replay::verify` does.
#[must_use]
pub struct Policy<'a, G: Recordable> {
    pub(super) judge: Judge<'a, G>,
    pub(super) unfinished: bool,
    pub(super) any_pace: bool,
    pub(super) work_limit: u64,
}

impl<'a, G: Recordable> Policy<'a, G> {
    /// Allows nothing more.
    pub fn new() -> Self {
        Self {
            judge: Box::new(|_, _| false),
            unfinished: false,
            any_pace: false,
            work_limit: G::WORK_LIMIT,
        }
    }

    /// Asks `judge` about each step that would be refused: one with edits, an undo, a pause under
    /// a clock, or a resignation. It sees the game before the step, and allows it with `true`.
    /// With several judges, a step is allowed by the first that says so.
    pub fn allow_steps(mut self, mut judge: impl FnMut(&G, &G::Step) -> bool + 'a) -> Self
    where
        G: 'a,
    {
        let mut earlier = self.judge;
        self.judge = Box::new(move |game, step| earlier(game, step) || judge(game, step));
        self
    }

    /// Allows a replay that stops before the game is over.
    pub fn allow_unfinished(mut self) -> Self {
        self.unfinished = true;
        self
    }

    /// Allows play faster than a person's, as in a contest of bots.
    pub fn allow_any_pace(mut self) -> Self {
        self.any_pace = true;
        self
    }

    /// Sets the most work that a replay may take. A unit is about one tick, action or edited cell.
    pub fn work_limit(mut self, limit: u64) -> Self {
        self.work_limit = limit;
        self
    }
}

impl<G: Recordable> Default for Policy<'_, G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Recordable> fmt::Debug for Policy<'_, G> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        (formatter.debug_struct("Policy"))
            .field("unfinished", &self.unfinished)
            .field("any_pace", &self.any_pace)
            .field("work_limit", &self.work_limit)
            .finish_non_exhaustive()
    }
}
