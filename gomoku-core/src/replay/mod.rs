//! Replays: a start and its inputs, recorded, played back and verified.

mod aliases;
mod recordable;
mod recorder;
mod step;

pub use aliases::{Playback, PlaybackError, Policy, Position, Replay, Verified, VerifyError};
pub use recorder::Recorder;
pub use step::Step;

pub use crate::game::StepError;
