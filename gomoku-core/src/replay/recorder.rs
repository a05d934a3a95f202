//! Making a replay.

use alloc::vec::Vec;

use super::cursor::Cursor;
use super::{PlaybackError, Position, Record, Replay, Step, StepError};
use crate::game::{Action, ActionError, Edit, EditError, Events, Game, RunningChecksum, Seat};
use crate::rules::Allowance;

/// A game that keeps its [`Replay`]. It takes the same inputs as [`Game`], and records those that
/// are accepted.
///
/// At [`Replay::MAX_STEPS`] the game goes on but the replay [stops growing](Self::is_full), so
/// whatever is recorded loads again.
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
pub struct Recorder {
    game: Game,
    checksum: RunningChecksum,
    replay: Replay,
}

impl Recorder {
    /// Records from `game` as it stands, new or not.
    pub fn new(game: Game) -> Self {
        Self {
            checksum: RunningChecksum::new(&game),
            replay: Replay {
                start: game.clone(),
                records: Vec::new(),
            },
            game,
        }
    }

    /// Plays `replay` to its end, and records on from there.
    ///
    /// [`verify`](Replay::verify) an untrusted replay beforehand to bound the work.
    ///
    /// # Errors
    ///
    /// If a step is refused or diverges.
    pub fn resume(replay: Replay) -> Result<Self, PlaybackError> {
        let mut cursor = Cursor::new(replay.start.clone());
        while cursor.step(&replay, &mut Allowance::unlimited())?.is_some() {}
        let Cursor { game, checksum, .. } = cursor;
        Ok(Self {
            game,
            checksum,
            replay,
        })
    }

    /// [`Game::apply`], recorded.
    ///
    /// # Errors
    ///
    /// If the game refuses. Nothing is then changed or recorded.
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        self.apply_as(self.game.default_seat(action), action)
    }

    /// [`Game::apply_as`], recorded.
    ///
    /// # Errors
    ///
    /// If the game refuses. Nothing is then changed or recorded.
    pub fn apply_as(&mut self, seat: Seat, action: Action) -> Result<Events, ActionError> {
        // One form for one input, so that a server and its client record equal replays.
        let step = if seat == self.game.default_seat(action) {
            Step::Action(action)
        } else {
            Step::ActionAs(seat, action)
        };
        self.game
            .apply_as(seat, action)
            .inspect(|_| self.record(step))
    }

    /// [`Game::edit`], recorded.
    ///
    /// # Errors
    ///
    /// If the game refuses. Nothing is then changed or recorded.
    pub fn edit(&mut self, edit: Edit) -> Result<Events, EditError> {
        self.game
            .edit(edit.clone())
            .inspect(|_| self.record(Step::Edit(edit)))
    }

    /// Plays and records a step, such as one from another machine's [`Replay::steps_since`].
    ///
    /// # Errors
    ///
    /// If the game refuses. Nothing is then changed or recorded.
    pub fn play(&mut self, step: &Step) -> Result<Events, StepError> {
        Ok(match *step {
            Step::Action(action) => self.apply(action)?,
            Step::Edit(ref edit) => self.edit(edit.clone())?,
            Step::ActionAs(seat, action) => self.apply_as(seat, action)?,
        })
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The end of the replay so far.
    pub fn position(&self) -> Position {
        self.replay.end()
    }

    /// Whether the replay has [`Replay::MAX_STEPS`] steps, so that further inputs are played but
    /// not recorded. A new recorder on a clone of the game records the rest.
    pub fn is_full(&self) -> bool {
        self.replay.records.len() >= Replay::MAX_STEPS
    }

    /// The replay so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// Ends the recording and gives the replay.
    pub fn into_replay(self) -> Replay {
        self.replay
    }

    fn record(&mut self, step: Step) {
        if !self.is_full() {
            let checksum = self.checksum.update(&self.game);
            self.replay.records.push(Record { step, checksum });
        }
    }
}
