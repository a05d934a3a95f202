//! A search for the best way to play the tiles that are on a board.

mod beam;
mod columns;
mod finds;
mod hunches;
mod judge;
mod layer;
mod learned;
mod pass;
mod plan;
mod problem;
mod scatter;
mod schedule;
mod task;
mod walk;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training {
    pub use super::learned::training::*;
    pub use super::scatter::training::*;
}

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use pass::Pass;
pub use plan::Plan;
use problem::Problem;
use schedule::Schedule;
use task::STEP_WORK;
pub use task::Task;

use crate::board::{Board, Cell};
use crate::game::{Game, Status};
use crate::rules::Rules;

/// The work of setting up a pass.
const SETUP_WORK: u64 = 256;
/// The budget of the first schedule, when the caller names none.
const FIRST_BUDGET: u64 = 32 * STEP_WORK;

/// A search for the pops that earn the most from a game's board, up to the end of the level.
///
/// It works in [`step`](Self::step)s and has a whole game to show after any number of them. On a
/// small board it finishes, and its plan is then the best there is. On a large one it improves for
/// as long as it runs, within [`MAX_BYTES`](Self::MAX_BYTES). It uses no power-ups, takes no
/// account of the clock, and makes the same choices on every platform. Threads share it by
/// [`Task`]s.
///
/// Under rules with refills it plans for the tiles in sight, as if none entered. The first pop of
/// its plan is always legal, but new tiles may spoil or better the rest: plan again after each pop.
///
/// ```
/// use stars_core::{Action, Game, Rules, Solver};
///
/// let mut game = Game::new(Rules::samegame(), 7);
/// let mut solver = Solver::new(&game)?;
/// for _ in 0..20 {
///     solver.step();
/// }
/// let plan = solver.best().ok_or("nothing to play")?;
/// for &cell in plan.line() {
///     game.apply(Action::Pop(cell))?;
/// }
/// assert_eq!(game.score(), plan.score());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    rules: Rules,
    board: Board,
    problem: Problem,
    random: Xoshiro256PlusPlus,
    best: Plan,
    schedule: Schedule,
    under_way: Option<Task>,
    is_finished: bool,
}

/// Why a game cannot be solved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolverError {
    /// The game has boosters, obstacles, gaps or goals. A [`Bot`](crate::Bot) plays those.
    #[error("a game with boosters, obstacles, gaps or goals cannot be solved")]
    Blast,
    /// A line to adopt has a pop that the rules refuse.
    #[error("pop {} of the line is not legal", index + 1)]
    #[non_exhaustive]
    IllegalPop {
        /// Its place in the line, from 0.
        index: usize,
    },
    /// A task to merge came from the solver of another board, or of other rules.
    #[error("the task belongs to another board or other rules")]
    ForeignTask,
}

impl Solver {
    /// The most memory that a solver takes, or one of its tasks: 256 MiB.
    pub const MAX_BYTES: usize = 256 << 20;

    /// Starts a search. A paused game is solved as if it went on, and if the level or the game is
    /// over there is no plan.
    ///
    /// # Errors
    ///
    /// [`SolverError::Blast`] if the game has more than tiles.
    pub fn new(game: &Game) -> Result<Self, SolverError> {
        Self::with_seed(game, 0)
    }

    /// Like [`new`](Self::new), but each `seed` searches in its own way.
    ///
    /// # Errors
    ///
    /// [`SolverError::Blast`] if the game has more than tiles.
    pub fn with_seed(game: &Game, seed: u64) -> Result<Self, SolverError> {
        let (rules, board) = (game.rules().clone(), game.board().clone());
        if !board.is_plain() || !rules.goals().is_empty() || rules.makes_boosters() {
            return Err(SolverError::Blast);
        }
        let problem = Problem::of(game);
        let is_finished = !matches!(game.status(), Status::Playing | Status::Paused);
        let mut solver = Self {
            rules,
            board,
            problem,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            best: Plan::EMPTY,
            schedule: Schedule::new(FIRST_BUDGET),
            under_way: None,
            is_finished,
        };
        if !is_finished {
            solver.best = solver.played_out(&[]);
        }
        Ok(solver)
    }

    /// Takes up a line that was found before, such as in an earlier run. The [`best`](Self::best)
    /// plan then scores at least as much, and the search tries to better it. A line that stops
    /// early is played on.
    ///
    /// # Errors
    ///
    /// [`SolverError::IllegalPop`] if the line cannot be played. The search is then unchanged.
    pub fn adopt(&mut self, line: &[Cell]) -> Result<(), SolverError> {
        let has_ended = self.best.line.is_empty();
        let plan = if has_ended {
            self.best.clone()
        } else {
            self.played_out(line)
        };
        if plan.line.len() < line.len() {
            return Err(SolverError::IllegalPop {
                index: plan.line.len(),
            });
        }
        if plan.score > self.best.score {
            self.best = plan.clone();
        }
        self.schedule.admit(plan);
        Ok(())
    }

    /// As much of `opening` as is legal, and after all of it any pops to the end.
    fn played_out(&self, opening: &[Cell]) -> Plan {
        let (mut board, mut plan) = (self.board.clone(), Plan::EMPTY);
        while self.problem.pop_limit != Some(plan.line.len()) {
            let any = || Some(board.groups(self.rules.min_group()).next()?.cell());
            let cell = opening.get(plan.line.len()).copied().or_else(any);
            let Some(group) = cell.and_then(|cell| self.rules.pop(&mut board, cell)) else {
                break;
            };
            plan.score = plan.score.saturating_add(self.rules.points(group.size()));
            plan.line.extend(cell);
        }
        let bonus = self.problem.bonus[board.tile_count()];
        plan.score = plan.score.saturating_add(bonus);
        plan
    }

    /// Says that about `steps` more steps will be made, so that the search can make the most of
    /// just that many. The steps of all its tasks count. Call it again whenever the estimate
    /// changes. More steps are still of use.
    pub fn pace(&mut self, steps: u64) {
        self.schedule.end_in(steps.saturating_mul(STEP_WORK));
    }

    /// Thinks for less than about a millisecond, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let mut left = STEP_WORK;
        while left > 0 {
            let Some(mut task) = self.under_way.take().or_else(|| self.task()) else {
                break;
            };
            task.work_until(left);
            left = left.saturating_sub(task.work);
            self.hear_from(&mut task);
            if task.is_finished {
                self.close(task);
            } else {
                self.under_way = Some(task);
            }
        }
        !self.is_finished
    }

    /// Whether the [`best`](Self::best) plan is proven: no pops earn more.
    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// The best plan so far. Its score never falls. `None` if there is nothing to play.
    pub fn best(&self) -> Option<Plan> {
        (!self.best.line.is_empty()).then(|| self.best.clone())
    }

    /// Hands out a part of the search, so that several threads can share it. Any number of tasks
    /// may be out at once. `None` once the search [is finished](Self::is_finished).
    pub fn task(&mut self) -> Option<Task> {
        if self.is_finished {
            return None;
        }
        let (problem, random) = (&self.problem, &mut self.random);
        let restart = self
            .schedule
            .next(random, &self.best, self.board.tile_count());
        let (board, finds, work) = (&self.board, &restart.finds, restart.work);
        let pass = match restart.climate {
            None => Pass::beam(problem, board, work, random),
            Some(climate) => Pass::walk(problem, board, finds, climate, work, random),
        };
        Some(Task {
            pass,
            board: self.board.clone(),
            problem: self.problem.clone(),
            restart,
            work: SETUP_WORK + self.board.tile_count() as u64,
            is_finished: false,
        })
    }

    /// Takes back a [`task`](Self::task), finished or not, with what it found.
    ///
    /// # Errors
    ///
    /// [`SolverError::ForeignTask`] if it searched another game. This search is then unchanged.
    pub fn merge(&mut self, mut task: Task) -> Result<(), SolverError> {
        let has_ended = self.best.line.is_empty();
        if has_ended || task.board != self.board || task.problem != self.problem {
            return Err(SolverError::ForeignTask);
        }
        self.hear_from(&mut task);
        self.close(task);
        Ok(())
    }

    fn hear_from(&mut self, task: &mut Task) {
        self.schedule.spend(core::mem::take(&mut task.work));
        if task.restart.finds.best.score > self.best.score {
            self.best = task.restart.finds.best.clone();
        }
    }

    fn close(&mut self, task: Task) {
        self.is_finished |= task.is_finished && task.pass.is_exhaustive();
        if self.is_finished {
            self.under_way = None;
        }
        self.schedule.report(task.restart);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widest_search_stays_within_its_memory() {
        for side in [15, 32] {
            let rules = Rules::samegame().to_builder().width(side).height(side);
            let game = Game::new(rules.build().unwrap(), 1);
            let memory = allocation_counter::measure(|| {
                let mut solver = Solver::new(&game).unwrap();
                let mut task = solver.task().unwrap();
                let (problem, board) = (&solver.problem, &solver.board);
                task.pass = Pass::beam(problem, board, u64::MAX, &mut solver.random);
                assert!((0..200).all(|_| task.step()));
            });
            let bound = Solver::MAX_BYTES as u64;
            assert!((bound / 4..bound).contains(&memory.bytes_max), "{memory:?}");
        }
    }
}
