//! Playing a game and keeping its replay.

use alloc::vec::Vec;
use core::time::Duration;

use game_support::replay::Recording;

use super::aliases::{Playback, PlaybackError, Position, Replay};
use super::step::Step;
use crate::game::{Action, ActionError, Edit, EditError, Events, Game, StepError};

/// A game that keeps its own replay.
///
/// Refused inputs are not recorded, nor is time in a pause, between levels or after the end.
/// Time in play is, even under rules without a clock, so that a playback keeps the player's pace.
///
/// ```
/// use stars_core::{Action, Game, Recorder, Rules};
/// use std::time::Duration;
///
/// let mut recorder = Recorder::new(Game::new(Rules::timed(), 7));
/// for _frame in 0..100 {
///     recorder.advance(Duration::from_millis(16));
/// }
/// recorder.apply(Action::Pop(recorder.game().hint().unwrap()))?;
/// assert_eq!(recorder.replay().steps().count(), 2);
/// # Ok::<(), stars_core::ActionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder(Recording<Game>);

impl Recorder {
    game_support::recorder! {
        game: Game, step: Step, events: Events, replay: Replay, playback: Playback,
    }

    /// [`Game::apply`], recorded.
    ///
    /// # Errors
    ///
    /// The game's [`ActionError`], or `ReplayFull`. Nothing is then changed or recorded.
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        (self.0).input(Step::Action(action), |game| game.apply(action))
    }

    /// [`Game::apply_with`], recorded.
    ///
    /// # Errors
    ///
    /// The game's [`StepError`], or `ReplayFull`. Nothing is then changed or recorded.
    pub fn apply_with(
        &mut self,
        action: Action,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<Events, StepError> {
        let edits: Vec<_> = edits.into_iter().take(Game::MAX_EDITS + 1).collect();
        match edits.is_empty() {
            true => Ok(self.apply(action)?),
            false => self.play(&Step::ActionWith(action, edits)),
        }
    }

    /// [`Game::edit`], recorded.
    ///
    /// # Errors
    ///
    /// The game's [`EditError`], or `ReplayFull`. Nothing is then changed or recorded.
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        (self.0).input(Step::Edit(edit.clone()), |game| game.edit(edit))
    }

    /// [`Game::advance`], recorded. Time takes no room, so it passes in a full replay too.
    pub fn advance(&mut self, elapsed: Duration) -> Events {
        self.0.wait(&(), elapsed).unwrap_or_default()
    }
}
