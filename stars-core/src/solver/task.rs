//! A part of a search that can be done apart from its solver.

use super::pass::Pass;
use super::problem::Problem;
use super::schedule::Restart;
use crate::board::Board;

/// The work of a step, in pops looked at.
pub(super) const STEP_WORK: u64 = 4096;

/// A part of a [`Solver`](super::Solver)'s search, for another thread to do.
///
/// A task needs nothing of its solver while it works. What it finds counts once it is
/// [given back](super::Solver::merge), and later tasks then build on it.
///
/// ```
/// use std::{sync::Mutex, thread};
/// use stars_core::{Game, Rules, Solver};
///
/// let solver = Mutex::new(Solver::new(&Game::new(Rules::samegame(), 7))?);
/// let work = || {
///     for _ in 0..3 {
///         let Some(mut task) = solver.lock().unwrap().task() else { break };
///         while task.step() {}
///         solver.lock().unwrap().merge(task).unwrap();
///     }
/// };
/// thread::scope(|scope| {
///     scope.spawn(work);
///     scope.spawn(work);
/// });
/// assert!(solver.into_inner()?.best().is_some_and(|plan| plan.score() > 1000));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "a task does nothing until it is stepped and merged"]
pub struct Task {
    /// The solver's, to know it by.
    pub(super) board: Board,
    pub(super) problem: Problem,
    pub(super) restart: Restart,
    pub(super) pass: Pass,
    /// The work that the solver has not yet heard of.
    pub(super) work: u64,
    pub(super) is_finished: bool,
}

impl Task {
    /// Thinks for as long as a step of the solver, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        self.work_until(self.work + STEP_WORK);
        !self.is_finished
    }

    /// Whether more steps would change nothing.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub(super) fn work_until(&mut self, limit: u64) {
        while self.work < limit && !self.is_finished {
            match self.pass.advance(&self.problem, &mut self.restart.finds) {
                Some(work) => self.work += work,
                None => self.is_finished = true,
            }
        }
    }
}
