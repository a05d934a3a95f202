//! A player for every rule set and opening, and a solver for wins by fours.

mod alpha_beta;
mod candidates;
mod cell;
mod color_rules;
mod evaluation;
mod move_ordering;
mod plan;
mod position;
mod root;
mod shape;
mod solver;
mod strength;
mod task;
mod transposition;
mod vcf;

use alloc::vec::Vec;
use core::fmt;

use alpha_beta::AlphaBeta;
pub use plan::Plan;
use position::Position;
use root::RootSearch;
pub use solver::{Solver, Verdict};
pub use strength::{ParseStrengthError, Strength};
use task::Task;
use transposition::WIN;
use vcf::STEP_MOVES;

use crate::game::{Action, Game};

/// Until it has a verdict, the solver gets one step in this many.
const SOLVER_SHARE: u32 = 4;

/// A search for the best action in one position of a game, for the seat to act.
///
/// It plays every rule set and every stage of an opening, never plays a forbidden move, and makes
/// the same choices on every platform. It takes no account of the clock: call
/// [`step`](Self::step) until the time is up. Its tables take 6 MiB.
///
/// ```
/// use gomoku_core::{Bot, Game, Rules, Strength};
///
/// let mut game = Game::new(Rules::renju());
/// let mut bot = Bot::new(&game, Strength::Medium);
/// while let Some(plan) = bot.finish() {
///     game.apply(plan.action())?;
///     bot.restart(&game);
/// }
/// assert!(game.is_over());
/// # Ok::<(), gomoku_core::ActionError>(())
/// ```
#[derive(Clone)]
pub struct Bot {
    strength: Strength,
    game: Game,
    task: Task,
    search: RootSearch,
    tree: AlphaBeta,
    /// Present at the strengths that look for wins by fours.
    solver: Option<Solver>,
    steps: u32,
}

impl Bot {
    /// Starts a search.
    pub fn new(game: &Game, strength: Strength) -> Self {
        let (rules, board, mover) = (game.rules(), game.board(), game.to_move());
        let looks_for_fours = strength.effort().looks_for_fours;
        let mut bot = Self {
            strength,
            game: game.clone(),
            task: Task::Place,
            search: RootSearch::default(),
            tree: AlphaBeta::new(Position::new(rules, board, mover), looks_for_fours),
            solver: looks_for_fours.then(|| Solver::new(rules, board, mover)),
            steps: 0,
        };
        bot.begin();
        bot
    }

    /// Starts a search in another position. Under the same rules it keeps the tables, so from move
    /// to move it is quicker and stronger than a new bot, and may choose otherwise.
    pub fn restart(&mut self, game: &Game) {
        if game.rules() != self.game.rules() {
            *self = Self::new(game, self.strength);
            return;
        }
        self.game.clone_from(game);
        self.tree.restart(game.board(), game.to_move());
        if let Some(solver) = &mut self.solver {
            solver.restart(game.board(), game.to_move());
        }
        self.begin();
    }

    fn begin(&mut self) {
        let game = &self.game;
        self.steps = 0;
        self.task = Task::of(game);
        let candidates = candidates::list(&self.tree.position, game, &self.task, self.strength);
        self.search = RootSearch::new(
            candidates,
            self.task.wanted(),
            self.strength.effort().rounds,
        );
    }

    /// Thinks for under a millisecond, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.is_finished() {
            return false;
        }
        self.steps += 1;
        let solvers_turn = self.steps % SOLVER_SHARE == 0 || self.search.is_finished();
        match &mut self.solver {
            Some(solver) if solvers_turn && !solver.is_finished() => _ = solver.step(),
            _ => self.search.run(&mut self.tree, STEP_MOVES),
        }
        !self.is_finished()
    }

    /// Whether more steps would change nothing.
    pub fn is_finished(&self) -> bool {
        let solved = self.solver.as_ref().is_none_or(Solver::is_finished);
        self.game.is_over()
            || self.steps >= self.strength.effort().steps
            || self.search.is_finished() && solved
            || self.win_by_fours().is_some()
    }

    /// The best plan so far, which is legal after any number of steps. `None` once the game is over.
    ///
    /// The bot never resigns or undoes, and passes only when every empty point is forbidden.
    pub fn best(&self) -> Option<Plan> {
        if self.game.is_over() {
            return None;
        }
        let searched = || self.task.decide(&self.game, self.search.ranking());
        Some(self.win_by_fours().or_else(searched).unwrap_or(Plan {
            action: Action::Pass,
            score: 0,
            line: Vec::new(),
        }))
    }

    /// Does all the steps that are left, and returns the [`best`](Self::best) plan.
    pub fn finish(&mut self) -> Option<Plan> {
        while self.step() {}
        self.best()
    }

    fn win_by_fours(&self) -> Option<Plan> {
        let solver = self
            .solver
            .as_ref()
            .filter(|_| self.game.stage().is_none())?;
        let Verdict::Win(line) = solver.verdict() else {
            return None;
        };
        Some(Plan {
            action: Action::Place(*line.first()?),
            score: WIN - line.len() as i32,
            line,
        })
    }
}

/// Leaves out the tables.
impl fmt::Debug for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Bot")
            .field("strength", &self.strength)
            .field("steps", &self.steps)
            .field("best", &self.best())
            .finish_non_exhaustive()
    }
}
