//! Playing a game and keeping its replay.

use core::time::Duration;

use super::{Input, PlaybackError, Position, Replay, Step, StepError};
use crate::game::{Action, ActionError, Edit, EditError, Events, Game, Status};

/// A game that keeps its own replay.
///
/// Refused inputs are not recorded, nor is time in a pause, between levels or after the end.
/// Time in play is, even under rules without a clock, so that a playback keeps the player's pace.
///
/// Once the replay holds [`Replay::MAX_STEPS`] inputs it [is full](Self::is_full): the game plays
/// on, and the replay stays a good one of the game up to there.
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
pub struct Recorder {
    game: Game,
    replay: Replay,
}

impl Recorder {
    /// Records from `game` as it stands.
    pub fn new(game: Game) -> Self {
        let replay = Replay::new(game.clone());
        Self { game, replay }
    }

    /// Records on from the end of `replay`. It plays the whole replay, so
    /// [`verify`](Replay::verify) an untrusted one first.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if the replay does not play as recorded.
    pub fn resume(replay: Replay) -> Result<Self, PlaybackError> {
        let game = replay.game_at(replay.end())?;
        Ok(Self { game, replay })
    }

    /// [`Game::apply`], recorded.
    ///
    /// # Errors
    ///
    /// The game's [`ActionError`]. Nothing is then changed or recorded.
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        let events = self.game.apply(action)?;
        self.record(Input::Action(action));
        Ok(events)
    }

    /// [`Game::edit`], recorded.
    ///
    /// # Errors
    ///
    /// The game's [`EditError`]. Nothing is then changed or recorded.
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        let events = self.game.edit(edit.clone())?;
        self.record(Input::Edit(edit));
        Ok(events)
    }

    /// [`Game::advance`], recorded.
    pub fn advance(&mut self, elapsed: Duration) -> Events {
        let counts = self.game.status() == Status::Playing && !self.is_full();
        let in_play = elapsed.min(self.game.time_left().unwrap_or(Duration::MAX));
        let events = self.game.advance(elapsed);
        if counts {
            self.replay.push_wait(in_play, self.game.checksum());
        }
        events
    }

    /// Plays and records a step, such as one from another machine.
    ///
    /// # Errors
    ///
    /// A [`StepError`] if the game refuses it. Nothing is then changed or recorded.
    pub fn play(&mut self, step: &Step) -> Result<Events, StepError> {
        Ok(match step {
            Step::Action(action) => self.apply(*action)?,
            Step::Edit(edit) => self.edit(edit.clone())?,
            Step::Advance(elapsed) => self.advance(*elapsed),
        })
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The end of the replay so far, to give to [`Replay::steps_since`] later.
    pub fn position(&self) -> Position {
        self.replay.end()
    }

    /// Whether the replay has reached [`Replay::MAX_STEPS`], so that nothing more is recorded.
    pub fn is_full(&self) -> bool {
        self.replay.entries.len() >= Replay::MAX_STEPS
    }

    /// The replay so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Ends the recording.
    pub fn into_replay(self) -> Replay {
        self.replay
    }

    fn record(&mut self, input: Input) {
        if !self.is_full() {
            let checksum = self.game.checksum();
            self.replay.push_input(Duration::ZERO, input, checksum);
        }
    }
}
