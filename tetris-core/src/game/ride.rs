//! Edits that ride on an action.

use alloc::vec::Vec;

use super::edit::{MAX_ITEMS, check_length};
use super::machine::Ride;
use super::{Action, ActionError, Edit, EditError, Events, Game, Stage, Wait};

game_support::step_error!(ActionError, EditError);

impl Game {
    /// Plays `action` and up to 1,024 `edits` as one step. The edits come after the action's own
    /// effect, which includes a lock and any rows that go at once. They come before the goal is
    /// judged, garbage rises or the next piece appears, so they count on the last move too.
    ///
    /// ```
    /// use tetris_core::{Action, Edit, Game, Goal, Rules};
    ///
    /// let rules = Rules::basic().to_builder().goal(Goal::Pieces(1)).build()?;
    /// let mut game = Game::new(rules, 7);
    /// game.apply_with(Action::HardDrop, [Edit::AddScore(50)])?;
    /// assert!(game.is_over() && game.score() == 50);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A [`StepError`] if the action or any edit is refused. The game is then unchanged.
    pub fn apply_with(
        &mut self,
        action: Action,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<Events, StepError> {
        let edits: Vec<_> = edits.into_iter().take(MAX_ITEMS + 1).collect();
        check_length(&edits)?;
        let mut game = self.clone();
        game.ride = Some(Ride::Acting);
        let mut events = game.apply(action)?;
        let (ride, outcome) = (game.ride.take(), game.outcome());
        if outcome.is_some() {
            // The end waits for the edits.
            events.pop();
            game.state.stage = Stage::Entering(Wait::new(1));
        }
        for edit in edits {
            events.append(game.edit(edit)?);
        }
        match (ride, outcome) {
            _ if game.is_over() => {}
            (_, Some(outcome)) => game.end(outcome, &mut events),
            (
                Some(Ride::Locked {
                    cleared,
                    entry_delay,
                }),
                _,
            ) => game.begin_entry(cleared, entry_delay, &mut events),
            _ => {}
        }
        *self = game;
        Ok(events)
    }
}
