//! Playing a replay forwards, checking every step.

use super::{Position, Replay, StepError};
use crate::game::{Events, Game, RunningChecksum};
use crate::rules::Allowance;

/// Why a replay cannot be played on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaybackError {
    /// The game does not accept a step.
    #[error("the replay's step after {position} is refused: {cause}")]
    #[non_exhaustive]
    Refused {
        /// The point before the step.
        position: Position,
        /// Why it is refused.
        cause: StepError,
    },
    /// A step leads to another game than it did when it was recorded.
    #[error("after {position} the checksum is {found}, but the replay has {expected}")]
    #[non_exhaustive]
    Diverged {
        /// The position after the step.
        position: Position,
        /// The checksum in the replay.
        expected: u64,
        /// The checksum of the game here.
        found: u64,
    },
}

/// The game after some of a replay's steps.
#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub(super) game: Game,
    pub(super) checksum: RunningChecksum,
    pub(super) played: usize,
    /// Set once a step has left the game in a state that the replay does not have.
    divergence: Option<PlaybackError>,
}

impl Cursor {
    pub(super) fn new(start: Game) -> Self {
        Self {
            checksum: RunningChecksum::new(&start),
            game: start,
            played: 0,
            divergence: None,
        }
    }

    pub(super) fn check(&self) -> Result<(), PlaybackError> {
        self.divergence.clone().map_or(Ok(()), Err)
    }

    pub(super) fn step(
        &mut self,
        replay: &Replay,
        allowance: &mut Allowance,
    ) -> Result<Option<Events>, PlaybackError> {
        self.check()?;
        let Some(record) = replay.records.get(self.played) else {
            return Ok(None);
        };
        let position = Position::after(self.played);
        let refused = |cause| PlaybackError::Refused { position, cause };
        let events = record
            .step
            .play(&mut self.game, allowance)
            .map_err(refused)?;
        self.played += 1;
        let (expected, found) = (record.checksum, self.checksum.update(&self.game));
        self.divergence = (found != expected).then_some(PlaybackError::Diverged {
            position: Position::after(self.played),
            expected,
            found,
        });
        self.check().map(|()| Some(events))
    }
}
