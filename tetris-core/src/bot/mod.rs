//! A player: a search for placements, and a driver that plays them by the buttons.

mod beam;
mod driver;
mod judge;
mod plan;
mod position;
mod reach;
mod search;
mod shape;
mod stack;
mod strength;

use alloc::vec;

pub use driver::Driver;
pub use plan::Plan;
use position::{Choice, View};
use search::Search;
pub use strength::{ParseStrengthError, Strength};

use crate::game::{Action, Game};

/// A search for the best placement in one position of a game.
///
/// It knows what a player sees (the stack, the falling and held pieces, the preview and the
/// waiting garbage) and makes the same choice on every platform. It chooses among [`Game::moves`];
/// a [`Driver`] also keeps to a pace.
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
    search: Option<Search>,
    /// With no preview, a piece in the hold slot is the only second piece there is to choose.
    holds_blind: bool,
}

impl Bot {
    /// Starts a search, and does the first step of it.
    pub fn new(game: &Game, strength: Strength) -> Self {
        let Some(view) = View::of(game, strength.effort()) else {
            return Self {
                search: None,
                holds_blind: false,
            };
        };
        let swapped = view.swap().map(|_| {
            let mut swapped = game.clone();
            // The view has checked that it is allowed.
            _ = swapped.apply(Action::Hold);
            swapped.moves()
        });
        let swapped = swapped
            .into_iter()
            .flat_map(|moves| Choice::each_of(moves, true));
        Self::among(view, Choice::each_of(game.moves(), false).chain(swapped))
    }

    fn among(view: View, choices: impl Iterator<Item = Choice>) -> Self {
        Self {
            holds_blind: view.can_hold_blind(),
            search: Search::new(view, choices),
        }
    }

    /// Thinks for some microseconds, and returns whether there is more to do.
    pub fn step(&mut self) -> bool {
        if let Some(search) = &mut self.search {
            search.step();
        }
        !self.is_finished()
    }

    /// Whether more steps would change nothing.
    pub fn is_finished(&self) -> bool {
        self.search.as_ref().is_none_or(Search::is_finished)
    }

    /// The best plan so far, which is legal after any number of steps. `None` if there is no move:
    /// during a pause or a delay, and after the end.
    pub fn best(&self) -> Option<Plan> {
        let mut plan = self.search.as_ref()?.best();
        if self.holds_blind {
            plan.line = vec![Action::Hold];
        }
        Some(plan)
    }

    /// Does all the steps that are left, and returns the [`best`](Self::best) plan.
    pub fn finish(&mut self) -> Option<Plan> {
        while self.step() {}
        self.best()
    }
}
