//! Making a replay.

use alloc::vec::Vec;
use core::time::Duration;

use game_support::replay::{Elapsed, Full, Recording};

use super::aliases::{Playback, PlaybackError, Position, Replay};
use super::step::Step;
use crate::game::{Action, ActionError, Edit, EditError, Events, Game, Seat, StepError};

/// A game that keeps its [`Replay`]. It takes the same inputs as [`Game`], and records those that
/// are accepted.
///
/// ```
/// use gomoku_core::{Action, Game, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Game::new(Rules::freestyle()));
/// recorder.apply(Action::Place("h8".parse()?))?;
/// recorder.apply(Action::Undo)?;
/// assert!(recorder.game().history().is_empty());
/// assert_eq!(recorder.replay().steps().count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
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
    /// If the game refuses, or the replay is full. Nothing is then changed or recorded.
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        self.record(Step::Action(action), |game| game.apply(action))
    }

    /// [`Game::apply_as`], recorded.
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply).
    pub fn apply_as(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        // One form for one input, so that a server and its client record equal replays.
        let step = match self.game().implied_seat(action) == Some(seat) {
            true => Step::Action(action),
            false => Step::ActionAs(seat, action),
        };
        self.record(step, |game| game.apply_as(seat, action))
    }

    /// [`Game::apply_with`], recorded.
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply).
    pub fn apply_with(
        &mut self,
        action: Action,
        edits: impl IntoIterator<Item = Edit>,
    ) -> Result<Events, StepError> {
        let edits = Vec::from_iter(edits.into_iter().take(Game::MAX_EDITS + 1));
        let step = match edits.is_empty() {
            true => Step::Action(action),
            false => Step::ActionWith(action, edits.clone()),
        };
        self.record(step, |game| game.apply_with(action, edits))
    }

    /// [`Game::edit`], recorded.
    ///
    /// # Errors
    ///
    /// As [`apply`](Self::apply).
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        self.record(Step::Edit(edit.clone()), |game| game.edit(edit))
    }

    /// [`Game::advance`], recorded. Even without a clock, a [`Playback`] then shows the game at its
    /// pace.
    pub fn advance(&mut self, elapsed: Duration) -> Events {
        // Time takes no room in a replay, so it is never refused.
        self.0.wait(&(), Elapsed(elapsed)).unwrap_or_default()
    }

    fn record<E: From<Full>>(
        &mut self,
        step: Step,
        play: impl FnOnce(&mut Game) -> Result<Events, E>,
    ) -> Result<Events, E> {
        self.0
            .input(step, |game| play(game).inspect(|_| game.cache_checksum()))
    }
}
