//! Recording.

use super::tape::Tape;
use super::{Command, PlaybackError, Position, Recordable, Replay, Step, StepError};
use crate::game::{Action, ActionError, Edit, EditError, Events, Game};

/// A game or a [`Match`](crate::Match) that keeps its [`Replay`]. Call it in place of the game.
///
/// Refused inputs, and ticks while the game is paused or over, are not recorded. Once the replay
/// holds [`Replay::MAX_STEPS`] it ends there, whole and loadable, and the game goes on unrecorded.
///
/// ```
/// use tetris_core::{Action, Game, Input, Recorder, Rules};
///
/// let mut recorder = Recorder::new(Game::new(Rules::basic(), 7));
/// recorder.apply(Action::HardDrop)?;
/// for _ in 0..500 {
///     recorder.tick(Input::NONE);
/// }
/// assert_eq!(recorder.replay().steps().count(), 2);
/// # Ok::<(), tetris_core::ActionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder<G: Recordable = Game>(Replay<G>);

impl<G: Recordable> Recorder<G> {
    /// Starts to record `game`, which may be under way.
    pub fn new(game: G) -> Self {
        Self(Replay(Tape::new(game)))
    }

    /// Plays `replay` to its end, and records on from there. [`Replay::verify`] an untrusted one
    /// first: this takes as long as it claims.
    ///
    /// # Errors
    ///
    /// A [`PlaybackError`] if it does not play as recorded.
    pub fn resume(mut replay: Replay<G>) -> Result<Self, PlaybackError> {
        replay.truncate(replay.end())?;
        Ok(Self(replay))
    }

    /// [`Game::tick`] or [`Match::tick`](crate::Match::tick), recorded.
    #[inline]
    pub fn tick(&mut self, input: G::Input) -> G::Output {
        self.tape().record_tick(input).unwrap_or_default()
    }

    /// The game as it stands.
    #[inline]
    pub fn game(&self) -> &G {
        self.0.0.live()
    }

    /// The end of what has been recorded.
    pub fn position(&self) -> Position {
        self.0.end()
    }

    /// Whether the replay has reached [`Replay::MAX_STEPS`], so that no more is recorded.
    pub fn is_full(&self) -> bool {
        self.0.0.is_full()
    }

    /// All that has been recorded.
    pub fn replay(&self) -> &Replay<G> {
        &self.0
    }

    /// Ends the recording.
    pub fn into_replay(self) -> Replay<G> {
        self.0
    }

    pub(super) fn hold(&mut self, input: G::Input, count: u16) -> G::Output {
        let mut all = G::Output::default();
        let ticks = (0..count).map_while(|_| self.tape().record_tick(input).ok());
        ticks.for_each(|events| G::append(&mut all, &events));
        all
    }

    #[inline]
    pub(super) fn tape(&mut self) -> &mut Tape<G> {
        &mut self.0.0
    }
}

impl Recorder<Game> {
    /// [`Game::apply`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Game::apply`.
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        self.tape()
            .record_command(Command::Action(action), |game| game.apply(action))
    }

    /// [`Game::edit`], recorded.
    ///
    /// # Errors
    ///
    /// Those of `Game::edit`.
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        self.tape()
            .record_command(Command::Edit(edit.clone()), |game| game.edit(edit))
    }

    /// Plays and records `step`. That is at most 65,535 ticks or one input, whoever wrote it; a
    /// server still has to limit how many steps it takes from a client.
    ///
    /// # Errors
    ///
    /// A [`StepError`] if it is an action or an edit that the game refuses.
    pub fn play(&mut self, step: &Step) -> Result<Events, StepError> {
        Ok(match *step {
            Step::Action(action) => self.apply(action)?,
            Step::Edit(ref edit) => self.edit(edit.clone())?,
            Step::Ticks { input, count } => self.hold(input, count),
        })
    }
}
