//! Why a step, a playback or a verification failed.

use super::Position;
use crate::game::{ActionError, EditError};

/// Why a [`Step`](super::Step) was refused. The game is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepError {
    /// An action was refused, or a replay has a tick where the game is paused or over.
    #[error(transparent)]
    Action(#[from] ActionError),
    /// An edit was refused.
    #[error(transparent)]
    Edit(#[from] EditError),
}

/// Why a replay cannot be played on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaybackError {
    /// The game refuses a recorded step.
    #[error("the replay's step after {position} is refused: {cause}")]
    #[non_exhaustive]
    Refused {
        /// The point before the step.
        position: Position,
        /// Why it is refused.
        cause: StepError,
    },
    /// The game is not the one that was recorded.
    #[error("the game differs from the recorded one at {position}")]
    #[non_exhaustive]
    Diverged {
        /// The first point whose stored checksum does not match.
        position: Position,
        /// The stored checksum.
        expected: u64,
        /// The checksum of the game.
        found: u64,
    },
}

/// Why [`Replay::verify`](super::Replay::verify) does not accept a replay.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// It starts from other rules, another seed or another setup.
    #[error("the replay does not start from the expected game")]
    WrongStart,
    /// It is too long. Nothing was played.
    #[error("the replay takes {work} units of work, but the limit is {limit}")]
    #[non_exhaustive]
    TooMuchWork {
        /// What it would take.
        work: u64,
        /// What was allowed.
        limit: u64,
    },
    /// It does not play as recorded.
    #[error(transparent)]
    Playback(#[from] PlaybackError),
}
