//! Why a playback or a verification failed.

use super::position::{Position, Time};

/// Why a replay cannot be played on.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "E: serde::Serialize",
        deserialize = "E: serde::Deserialize<'de>"
    ))
)]
#[non_exhaustive]
pub enum PlaybackError<T: Time, E> {
    /// The game refuses a recorded step.
    #[error("the replay's step after {position} is refused: {cause}")]
    #[non_exhaustive]
    Refused {
        /// The point before the step.
        position: Position<T>,
        /// Why it is refused.
        cause: E,
    },
    /// The game is not the one that was recorded.
    #[error("the game differs from the recorded one at {position}")]
    #[non_exhaustive]
    Diverged {
        /// The first point whose stored checksum does not match.
        position: Position<T>,
        /// The stored checksum.
        #[cfg_attr(feature = "serde", serde(with = "crate::wire::word"))]
        expected: u64,
        /// The checksum of the game.
        #[cfg_attr(feature = "serde", serde(with = "crate::wire::word"))]
        found: u64,
    },
    /// The way is longer than one call may take. A playback goes on from here when asked again.
    #[error("the replay takes more than {limit} units of work; it was played up to {position}")]
    #[non_exhaustive]
    TooMuchWork {
        /// How far it came.
        position: Position<T>,
        /// What one call may take.
        limit: u64,
    },
}

/// Why a replay is not one that an honest player could have uploaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "E: serde::Serialize",
        deserialize = "E: serde::Deserialize<'de>"
    ))
)]
#[non_exhaustive]
pub enum VerifyError<T: Time, E: core::error::Error> {
    /// It starts from other rules, another seed or another setup.
    #[error("the replay does not start from the expected game")]
    WrongStart,
    /// It is too long.
    #[error("the replay takes at least {work} units of work, but the limit is {limit}")]
    #[non_exhaustive]
    TooMuchWork {
        /// What it would take, as far as that was counted.
        work: u64,
        /// What was allowed.
        limit: u64,
    },
    /// It does not play as recorded.
    #[error(transparent)]
    Playback(#[from] PlaybackError<T, E>),
    /// It has an edit, which only a host may make.
    #[error("the step after {position} is an edit, which a player cannot make")]
    #[non_exhaustive]
    Edit {
        /// The point before the step.
        position: Position<T>,
    },
    /// A move is taken back.
    #[error("the step after {position} takes a move back")]
    #[non_exhaustive]
    Undo {
        /// The point before the step.
        position: Position<T>,
    },
    /// The player stopped the clock.
    #[error("the step after {position} pauses a game that runs against the clock")]
    #[non_exhaustive]
    Pause {
        /// The point before the step.
        position: Position<T>,
    },
    /// A seat gives the game away, which the writer of a replay can do for either.
    #[error("the step after {position} resigns, and a replay does not show who chose that")]
    #[non_exhaustive]
    Resignation {
        /// The point before the step.
        position: Position<T>,
    },
    /// Moves come faster than a person makes them.
    #[error(
        "the step after {position} is faster than a person plays: over {per_second} moves a second"
    )]
    #[non_exhaustive]
    TooFast {
        /// The point before the first move that is too fast.
        position: Position<T>,
        /// The bound.
        per_second: u32,
    },
    /// It stops before the game is over.
    #[error("the game is not over when the replay ends, at {position}")]
    #[non_exhaustive]
    Unfinished {
        /// The end of the replay.
        position: Position<T>,
    },
}
