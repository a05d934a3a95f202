//! The public player.

use alloc::vec::Vec;
use core::fmt;

use super::alpha_beta::{AlphaBeta, Flaws};
use super::candidates;
use super::cell::Cell;
use super::network::{Network, WEIGHT_BYTES, WEIGHTS};
use super::plan::Plan;
use super::position::Position;
use super::random::mix;
use super::root::RootSearch;
use super::score::WIN;
use super::solver::{Solver, Verdict};
use super::strength::{Effort, Strength};
use super::task::Task;
use super::transposition::TranspositionTable;
use crate::game::{Action, Game};

/// The moves that one step tries.
const STEP_NODES: u64 = 500;
/// Until it has a verdict, the solver gets one step in this many.
const SOLVER_SHARE: u32 = 16;

/// A search for the best action in one position of a game, for the seat to act.
///
/// It plays every rule set and every stage of an opening, never plays a forbidden move, and makes
/// the same choices on every platform. It takes no account of the clock: call
/// [`step`](Self::step) until the time is up. Its tables take up to 9 MiB.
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
    effort: Effort,
    seed: u64,
    weights: &'static [u8; WEIGHT_BYTES],
    lines: usize,
    game: Game,
    task: Task,
    root: RootSearch,
    search: AlphaBeta,
    /// Finds the wins by fours that are too long for the search.
    solver: Option<Solver>,
    steps: u32,
}

impl Bot {
    /// Starts a search, with seed 0.
    pub fn new(game: &Game, strength: Strength) -> Self {
        Self::with_seed(game, strength, 0)
    }

    /// Starts a search. The seed decides what the bot misjudges and which of equal moves it likes,
    /// so give each game another, or a line that has beaten the bot once beats it every time.
    pub fn with_seed(game: &Game, strength: Strength, seed: u64) -> Self {
        Self::custom(game, Effort::of(strength), seed, WEIGHTS)
    }

    pub(super) fn custom(
        game: &Game,
        effort: Effort,
        seed: u64,
        weights: &'static [u8; WEIGHT_BYTES],
    ) -> Self {
        let position = Position::new(game.rules(), game.board(), game.to_move());
        let flaws = Flaws {
            noise: effort.noise,
            seed: mix(seed),
            misses_fours: !effort.sees_fours,
        };
        let table = TranspositionTable::new(if effort.steps > 300 { 18 } else { 14 });
        let mut bot = Self {
            effort,
            seed,
            weights,
            lines: 1,
            game: game.clone(),
            task: Task::Place,
            root: RootSearch::default(),
            solver: effort.has_solver.then(|| Solver::at(position.clone())),
            search: AlphaBeta::new(position, Network::new(weights, game.rules()), table, flaws),
            steps: 0,
        };
        bot.begin();
        bot
    }

    /// Starts a search in another position. Under the same rules it keeps the tables, so from move
    /// to move it is quicker and stronger than a new bot, and may choose otherwise.
    pub fn restart(&mut self, game: &Game) {
        if game.rules() == self.game.rules() {
            self.game.clone_from(game);
        } else {
            *self = Self {
                lines: self.lines,
                ..Self::custom(game, self.effort, self.seed, self.weights)
            };
        }
        self.begin();
    }

    /// Starts the search again, for the `count` best moves and not one ("multi-PV"), which takes
    /// longer. [`plans`](Self::plans) gives them. The count holds after a restart.
    pub fn set_lines(&mut self, count: usize) {
        self.lines = count.max(1);
        self.begin();
    }

    /// Starts a search for the best stones in another position under the same rules, as if no
    /// opening were under way.
    pub(super) fn analyse(&mut self, game: &Game, lines: usize) {
        self.game.clone_from(game);
        self.lines = lines;
        self.begin_task(Task::Analyse);
    }

    /// Holds from the next search on.
    pub(super) fn set_seed(&mut self, seed: u64) {
        (self.seed, self.search.flaws.seed) = (seed, mix(seed));
    }

    fn begin(&mut self) {
        self.begin_task(Task::of(&self.game));
    }

    fn begin_task(&mut self, task: Task) {
        let (game, effort) = (&self.game, self.effort);
        let mut moves = game.moves_played().rev().map(Cell::of);
        let earlier = [moves.next(), moves.next()];
        self.search.restart(game.board(), game.to_move(), earlier);
        if let Some(solver) = &mut self.solver {
            solver.restart(game.board(), game.to_move());
        }
        self.steps = 0;
        self.task = task;
        let candidates = candidates::list(&mut self.search, game, &self.task, effort);
        let wanted = if self.task.weighs_all() {
            usize::MAX
        } else {
            self.lines
        };
        // A player makes its only move at once; an analyst wants to know what comes of it.
        let is_forced = candidates.len() == 1 && self.lines == 1;
        let rounds = if is_forced {
            effort.rounds.min(1)
        } else {
            effort.rounds
        };
        self.root = RootSearch::new(candidates, wanted, rounds);
    }

    /// Thinks for under a millisecond, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if self.is_finished() {
            return false;
        }
        self.steps += 1;
        let solvers_turn = self.steps % SOLVER_SHARE == 0 || self.root.is_finished();
        match &mut self.solver {
            Some(solver) if solvers_turn && !solver.is_finished() => _ = solver.step(),
            _ => {
                let limit = self.search.nodes + STEP_NODES;
                self.root.run(&mut self.search, limit);
            }
        }
        !self.is_finished()
    }

    /// Whether more steps would change nothing.
    pub fn is_finished(&self) -> bool {
        let solved = self.solver.as_ref().is_none_or(Solver::is_finished);
        self.game.is_over()
            || self.steps >= self.effort.steps
            || self.root.is_finished() && solved
            || self.lines == 1 && self.win_by_fours().is_some()
    }

    /// The best plan so far, which is legal after any number of steps. `None` once the game is over.
    ///
    /// The bot never resigns or undoes, and passes only when every empty point is forbidden.
    pub fn best(&self) -> Option<Plan> {
        self.plans().into_iter().next()
    }

    /// The best plans so far, each with another move and the [`best`](Self::best) first: as many as
    /// [`set_lines`](Self::set_lines) has asked for. There are fewer where all other moves lose to a
    /// four or a three on the board, one for a decision of an opening, and none once the game is over.
    pub fn plans(&self) -> Vec<Plan> {
        if self.game.is_over() {
            return Vec::new();
        }
        let (ranking, decide) = (self.root.ranking(), |moves| {
            self.task.decide(&self.game, moves)
        });
        let mut plans: Vec<Plan> = match self.task {
            Task::Place | Task::Analyse | Task::Offer => {
                ranking.chunks(1).filter_map(decide).collect()
            }
            _ => decide(ranking).into_iter().collect(),
        };
        let is_better = |win: &Plan| plans.first().is_none_or(|best| win.score >= best.score);
        if let Some(win) = self.win_by_fours().filter(is_better) {
            plans.retain(|plan| plan.action != win.action);
            plans.insert(0, win);
            plans.truncate(self.lines);
        }
        if plans.is_empty() {
            plans.push(Plan {
                action: Action::Pass,
                score: 0,
                depth: 0,
                line: Vec::new(),
            });
        }
        plans
    }

    /// Does all the steps that are left, and returns the [`best`](Self::best) plan.
    pub fn finish(&mut self) -> Option<Plan> {
        while self.step() {}
        self.best()
    }

    /// The number of moves that the search has tried since it started.
    pub fn nodes(&self) -> u64 {
        self.search.nodes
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
            depth: line.len() as u32,
            line,
        })
    }
}

/// Leaves out the tables.
impl fmt::Debug for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Bot")
            .field("effort", &self.effort)
            .field("steps", &self.steps)
            .field("best", &self.best())
            .finish_non_exhaustive()
    }
}
