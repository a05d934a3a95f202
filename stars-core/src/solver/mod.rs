//! A search for the best way to play the tiles that are on a board.

mod beam;
mod columns;
mod costs;
mod evaluation;
mod layer;
mod pass;
mod plan;
mod problem;
mod schedule;
mod shape;

use alloc::vec::Vec;
use core::array;
use core::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use evaluation::Evaluator;
use pass::{Pass, counts};
pub use plan::Plan;
use problem::Problem;
use schedule::{Restart, Schedule, below};

use crate::board::{Board, Cell};
use crate::game::{Game, Status};
use crate::rules::Rules;

/// The work of a step, in pops evaluated.
const STEP_WORK: u64 = 4096;
/// The work of setting up a pass.
const SETUP_WORK: u64 = 256;
/// The memory for all but the layers of a pass.
const RESERVED_BYTES: usize = 4 << 20;
/// The budget of the first schedule, when the caller names none.
const FIRST_BUDGET: u64 = 32 * STEP_WORK;
/// By how many 256ths a pass may overrate the count of a kind.
const APPEAL_SPREAD: u64 = 48;
/// By how many 256ths a pass may stray from each tuned cost.
const COST_SPREAD: u64 = 100;

/// A search for the pops that earn the most from a game's board, up to the end of the level.
///
/// It works in [`step`](Self::step)s and has a whole game to show after any number of them. On a
/// small board it finishes, and its plan is then the best there is. On a large one it improves for
/// as long as it runs, within [`MAX_BYTES`](Self::MAX_BYTES). It uses no power-ups, takes no
/// account of the clock, and makes the same choices on every platform.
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
    /// A game played without thought.
    first: Plan,
    best: Plan,
    schedule: Schedule,
    under_way: Option<(Restart, Pass)>,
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
}

impl Solver {
    /// The most memory that a solver takes: 256 MiB. A minute's run takes a few.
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

    /// Like [`new`](Self::new), but each `seed` searches in its own way. To use several threads,
    /// give each a seed and take the best plan.
    ///
    /// # Errors
    ///
    /// [`SolverError::Blast`] if the game has more than tiles.
    pub fn with_seed(game: &Game, seed: u64) -> Result<Self, SolverError> {
        let (rules, board) = (game.rules().clone(), game.board().clone());
        if !board.is_plain() || !rules.goals().is_empty() || rules.makes_boosters() {
            return Err(SolverError::Blast);
        }
        // With refills the board does not run out, and so earns no bonus.
        let end_points = |left| {
            if rules.refill() {
                0
            } else {
                rules.end_points(left)
            }
        };
        let commonest = counts(&board).into_iter().max().unwrap_or(0);
        let problem = Problem::new(
            rules.min_group(),
            rules.collapse(),
            game.moves_left().and_then(|left| left.try_into().ok()),
            (0..=commonest).map(|size| rules.points(size)).collect(),
            (0..=board.tile_count()).map(end_points).collect(),
        );
        let is_finished = !matches!(game.status(), Status::Playing | Status::Paused);
        let empty = Plan {
            score: 0,
            line: Vec::new(),
        };
        let mut solver = Self {
            rules,
            board,
            problem,
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            best: empty.clone(),
            first: empty,
            schedule: Schedule::new(FIRST_BUDGET),
            under_way: None,
            is_finished,
        };
        if !is_finished {
            solver.first = solver.played_out(&[]);
            solver.best = solver.first.clone();
        }
        Ok(solver)
    }

    /// Takes up a line that was found before, such as in an earlier run. The [`best`](Self::best)
    /// plan then scores at least as much, and the search tries to better its later part. A line
    /// that stops early is played on.
    ///
    /// # Errors
    ///
    /// [`SolverError::IllegalPop`] if the line cannot be played. The search is then unchanged.
    pub fn adopt(&mut self, line: &[Cell]) -> Result<(), SolverError> {
        let has_ended = self.first.line.is_empty();
        let plan = if has_ended {
            self.first.clone()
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
        // A pass under way knows its game by a place in the pool, which changes now.
        self.under_way = None;
        self.schedule.admit(plan);
        Ok(())
    }

    /// As much of `opening` as is legal, and after all of it any pops to the end.
    fn played_out(&self, opening: &[Cell]) -> Plan {
        let mut end = self.board.clone();
        let mut plan = play(&self.rules, &mut end, |board, played| {
            let any = || Some(board.groups(self.rules.min_group()).next()?.cell());
            let next = opening.get(played).copied().or_else(any);
            next.filter(|_| self.problem.pop_limit != Some(played))
        });
        plan.score = plan
            .score
            .saturating_add(self.problem.bonus[end.tile_count()]);
        plan
    }

    /// Says that about `steps` more steps will be made, so that the search can make the most of
    /// just that many. Call it again whenever the estimate changes. More steps are still of use.
    pub fn pace(&mut self, steps: u64) {
        self.schedule.end_in(steps.saturating_mul(STEP_WORK));
    }

    /// Thinks for less than about a millisecond, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let mut work = 0;
        while work < STEP_WORK && !self.is_finished {
            let done = self.advance();
            self.schedule.spend(done);
            work += done;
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

    /// Does the smallest piece of work, and returns how much that was.
    fn advance(&mut self) -> u64 {
        let Some((restart, pass)) = &mut self.under_way else {
            self.under_way = Some(self.start_pass());
            return SETUP_WORK + self.board.tile_count() as u64;
        };
        let work = pass.advance(&self.problem, &mut restart.rival);
        if restart.rival.score > self.best.score {
            self.best = restart.rival.clone();
        }
        if let Some((restart, pass)) = self.under_way.take_if(|_| work.is_none()) {
            self.is_finished = pass.is_exhaustive() && restart.kept == 0;
            self.schedule.report(restart, pass.is_exhaustive());
        }
        work.unwrap_or(0)
    }

    fn start_pass(&mut self) -> (Restart, Pass) {
        let random = &mut self.random;
        let restart = self.schedule.next(random, &self.first);
        let mut board = self.board.clone();
        let kept = &restart.rival.line[..restart.kept];
        let opening = play(&self.rules, &mut board, |_, played| {
            kept.get(played).copied()
        });

        // Each pass has a taste of its own, in which kinds to save and in what to fear.
        let appeal =
            counts(&board).map(|count| count as u64 * (256 + below(random, APPEAL_SPREAD)));
        let mut order = array::from_fn(|kind| kind);
        order.sort_by_key(|&kind| Reverse(appeal[kind]));
        let mut vary =
            |cost, _| cost * (256 - COST_SPREAD + below(random, 2 * COST_SPREAD)) as i32 / 256;
        let costs = costs::TUNED.map(|costs| costs.mixed(&costs, &mut vary));
        let evaluator = Evaluator::new(&self.problem, &costs);

        // A pass has a layer for each tile, and a board has a pop for about every twelve.
        let tiles = board.tile_count() as u64;
        let width = restart.work / (1 + tiles * (beam::BOARD_WORK + tiles / 12));
        let widest = Pass::widest(&self.problem, &board, Self::MAX_BYTES - RESERVED_BYTES);
        let width = width.clamp(1, widest as u64) as usize;
        (
            restart,
            Pass::new(&self.problem, &board, opening, evaluator, &order, width),
        )
    }
}

/// Pops the cells that `choose` gives, from the board and the number played, until it has none.
fn play(rules: &Rules, board: &mut Board, choose: impl Fn(&Board, usize) -> Option<Cell>) -> Plan {
    let (mut score, mut line) = (0_u64, Vec::new());
    while let Some(cell) = choose(board, line.len()) {
        let Some(group) = rules.pop(board, cell) else {
            break;
        };
        score = score.saturating_add(rules.points(group.size()));
        line.push(cell);
    }
    Plan { score, line }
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
                solver.pace(u64::MAX);
                solver.schedule.spent_in_all = 1 << 60;
                assert!((0..200).all(|_| solver.step()));
            });
            let bound = Solver::MAX_BYTES as u64;
            assert!((bound / 4..bound).contains(&memory.bytes_max), "{memory:?}");
        }
    }
}
