//! A player for any rules, which sees what a person sees and plays for the goals.

mod casual;
mod expert;
mod prospect;
mod strength;

use alloc::boxed::Box;
use alloc::vec;

use game_support::Deal;

use expert::Search;
pub use game_support::strength::ParseStrengthError;
pub use strength::Strength;

use crate::board::Cell;
use crate::game::{Game, Status};
use crate::solver::Plan;

/// Chooses one tap: for the goals, or for points under rules without any.
///
/// It never sees the refills to come, uses no power-ups, takes no account of the clock, and makes
/// the same choices on every platform. For a board of tiles that does not refill, a
/// [`Solver`](crate::Solver) is much stronger.
///
/// ```
/// use stars_core::{Bot, Game, Outcome, Rules, Strength};
///
/// let mut game = Game::new(Rules::blast(), 7);
/// while let Some(plan) = Bot::new(&game, Strength::Expert).finish() {
///     game.apply(plan.action())?;
/// }
/// assert!(matches!(game.outcome(), Some(Outcome::Won { .. })));
/// # Ok::<(), stars_core::ActionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    /// A tap and its worth.
    choice: Option<(Cell, i32)>,
    search: Option<Box<Search>>,
}

impl Bot {
    /// Starts to think. Unless the game is in play there is no plan.
    pub fn new(game: &Game, strength: Strength) -> Self {
        Self::with_seed(game, strength, 0)
    }

    /// Like [`new`](Self::new), but each `seed` is a player with whims of its own.
    pub fn with_seed(game: &Game, strength: Strength, seed: u64) -> Self {
        // The score changes with nearly every move, so one seed serves for a whole game.
        let mut whims = Deal::new(seed, game.score(), game.moves_left().unwrap_or(0).into());
        let (choice, search) = match strength {
            _ if game.status() != Status::Playing => (None, None),
            Strength::Casual => (casual::choose(game, &mut whims), None),
            Strength::Expert => {
                let search = Box::new(Search::new(game, whims));
                (search.best(), Some(search))
            }
        };
        Self { choice, search }
    }

    /// Thinks for less than about a millisecond, and returns whether there is more to do. On 9 x 9
    /// cells an expert takes a few dozen steps.
    pub fn step(&mut self) -> bool {
        if let Some(search) = &mut self.search {
            let goes_on = search.step();
            self.choice = search.best();
            self.search.take_if(|_| !goes_on);
        }
        !self.is_finished()
    }

    /// Whether more steps would change nothing.
    pub fn is_finished(&self) -> bool {
        self.search.is_none()
    }

    /// The best tap so far, which is always legal. `None` if there is nothing to play.
    pub fn best(&self) -> Option<Plan> {
        let (cell, worth) = self.choice?;
        let (score, line) = (worth.try_into().unwrap_or(0), vec![cell]);
        Some(Plan { score, line })
    }

    /// Makes all the steps that are left, and gives the [`best`](Self::best) tap.
    pub fn finish(&mut self) -> Option<Plan> {
        while self.step() {}
        self.best()
    }
}
