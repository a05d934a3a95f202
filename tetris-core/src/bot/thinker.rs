//! The bot: a search, tied to a game.

use alloc::vec;
use alloc::vec::Vec;

use super::judge::{Judge, Style, is_cramped};
use super::plan::Plan;
use super::position::Choice;
use super::search::{Limits, Search};
use super::strength::{Effort, Strength};
use super::tree::Tree;
use super::view::View;
use crate::game::{Action, Game};

/// A search for the best placement in one position of a game.
///
/// It knows what a player sees (the stack, the falling and held pieces, the preview, what is left
/// in the bag and the waiting garbage) and makes the same choice on every platform. It chooses
/// among [`Game::moves`]; a [`Driver`](super::Driver) also keeps to a pace.
///
/// ```
/// use tetris_core::{Bot, Game, Rules, Strength};
///
/// let mut game = Game::new(Rules::guideline(), 7);
/// while game.lines() < 40 {
///     let plan = Bot::new(&game, Strength::Hard).finish().expect("the game goes on");
///     for action in plan.actions() {
///         game.apply(action)?;
///     }
/// }
/// # Ok::<(), tetris_core::ActionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    effort: Effort,
    /// The steps of a turn, if they replace the strength's own limit.
    budget: Option<u32>,
    steps: u32,
    turn: Option<Turn>,
}

/// The search of a position that has a move.
#[derive(Clone, Debug)]
struct Turn {
    view: View,
    choices: Vec<Choice>,
    search: Search<'static>,
}

impl Bot {
    /// Starts a search, and does the first step of it.
    pub fn new(game: &Game, strength: Strength) -> Self {
        let mut bot = Self::idle(strength.effort());
        bot.restart(game);
        bot
    }

    /// A bot that has only these `choices` for the first turn.
    pub(super) fn among(view: View, choices: impl Iterator<Item = Choice>) -> Self {
        let mut bot = Self::idle(view.effort);
        bot.start(view, choices.collect());
        bot
    }

    fn idle(effort: Effort) -> Self {
        Self {
            effort,
            budget: None,
            steps: 0,
            turn: None,
        }
    }

    /// Thinks for so many steps in each turn, in place of the strength's own limit. The search gets
    /// wider, and the expert tries its best moves on made-up pieces beyond the preview. With
    /// `u32::MAX` it goes on until a caller with a clock stops it, or until its tree has about 100 MB.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    /// use tetris_core::{Bot, Game, Rules, Strength};
    ///
    /// let mut game = Game::new(Rules::guideline(), 7);
    /// let mut bot = Bot::new(&game, Strength::Expert).with_steps(u32::MAX);
    /// for _ in 0..3 {
    ///     let start = Instant::now();
    ///     while bot.step() && start.elapsed() < Duration::from_millis(20) {}
    ///     for action in bot.best().expect("the game goes on").actions() {
    ///         game.apply(action)?;
    ///     }
    ///     bot.restart(&game);
    /// }
    /// # Ok::<(), tetris_core::ActionError>(())
    /// ```
    #[must_use]
    pub fn with_steps(mut self, steps: u32) -> Self {
        self.budget = Some(steps);
        if let Some(turn) = &mut self.turn {
            turn.search.limits.breadth = usize::MAX;
        }
        self
    }

    /// Starts on the position that `game` has now, whatever has happened to it. The bot keeps its
    /// tree, so the positions that it had foreseen cost it next to nothing.
    pub fn restart(&mut self, game: &Game) {
        match View::of(game, self.effort) {
            Some(view) => {
                let choices = view.choices(game);
                self.start(view, choices);
            }
            None => self.turn = None,
        }
    }

    fn start(&mut self, view: View, choices: Vec<Choice>) {
        let (effort, rules, position) = (view.effort, &view.rules, &view.position);
        let style = match effort.attacks {
            true => Style::ambitious(&view),
            false => Style::Survive,
        };
        let judge = Judge::new(rules, style);
        let last = self.turn.take().filter(|turn| turn.search.judge == judge);
        let mut tree = last.map_or_else(Tree::default, |turn| turn.search.tree);
        tree.age();
        let limits = Limits {
            breadth: self.budget.map_or(effort.breadth, |_| usize::MAX),
            guesses: view.draws.len() < effort.depth
                && (effort.always_guesses || is_cramped(rules, position)),
        };
        let draws = &view.draws[..view.draws.len().min(effort.depth)];
        let moves = choices.iter().map(|choice| choice.target);
        let search = Search::new((judge, limits, tree), position.clone(), draws, moves);
        self.steps = 0;
        self.turn = search.map(|search| Turn {
            view,
            choices,
            search,
        });
    }

    /// Thinks for some microseconds, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        let is_finished = self.is_finished();
        if let (Some(turn), false) = (&mut self.turn, is_finished) {
            turn.search.step();
            self.steps += 1;
        }
        !self.is_finished()
    }

    /// Whether more steps would change nothing.
    pub fn is_finished(&self) -> bool {
        self.budget.is_some_and(|budget| self.steps >= budget)
            || (self.turn.as_ref()).is_none_or(|turn| turn.search.is_finished())
    }

    /// The best plan so far, which is legal after any number of steps. `None` if there is no move:
    /// during a pause or a delay, and after the end.
    pub fn best(&self) -> Option<Plan> {
        let turn = self.turn.as_ref()?;
        let (moves, score) = turn.search.best()?;
        let line = match turn.view.can_hold_blind() {
            // With no preview, a piece in the hold slot is the only second piece there is to choose.
            true => vec![Action::Hold],
            false => turn.view.actions(&moves, &turn.choices),
        };
        Some(Plan { line, score })
    }

    /// Does all the steps that are left, and returns the [`best`](Self::best) plan.
    pub fn finish(&mut self) -> Option<Plan> {
        while self.step() {}
        self.best()
    }
}
