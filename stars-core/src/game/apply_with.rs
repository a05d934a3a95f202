//! Edits that ride on an action.

use alloc::vec::Vec;

use super::action::{Action, ActionError};
use super::edit::{Edit, EditError};
use super::events::Events;
use super::play::Game;

game_support::step_error!(ActionError, EditError);

impl Game {
    /// The most edits that ride on one action.
    pub(crate) const MAX_EDITS: usize = 64;

    /// Plays an action with up to 64 edits of the host's, all or nothing. They count once the tiles
    /// have landed and before the level is judged, and an undo takes them back with the move.
    /// After an action that is no move, such as a pause, they are plain [edits](Self::edit).
    ///
    /// ```
    /// use stars_core::{Action, Cell, Edit, Game, Rules, Setup};
    ///
    /// let rules = Rules::samegame().to_builder().width(3).height(1).build()?;
    /// let mut game = Game::with_setup(rules, Setup::new().board("AAB".parse()?), 7)?;
    /// game.apply_with(Action::Pop(Cell::new(0, 0)), [Edit::AddScore(50)])?;
    /// assert_eq!((game.score(), game.is_over()), (50, true));
    /// game.apply(Action::Undo)?;
    /// assert_eq!(game.score(), 0);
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
        let limit = Self::MAX_EDITS;
        let mut edits: Vec<_> = edits.into_iter().take(limit + 1).collect();
        if edits.len() > limit {
            return Err(EditError::TooLong { limit }.into());
        }
        let (mut game, mut events, mut verdict) = (self.clone(), Events::default(), Ok(()));
        game.play(action, &mut events, |game, events| {
            verdict = (edits.drain(..)).try_for_each(|edit| game.make_edit(&edit, events));
        })?;
        verdict?;
        for edit in edits {
            events.append(game.edit(edit)?);
        }
        *self = game;
        Ok(events)
    }
}
