//! A start and its steps: recorded, played back and verified.

mod aliases;
mod recorder;
mod step;

pub use aliases::{Playback, PlaybackError, Policy, Position, Replay, Verified, VerifyError};
pub use recorder::Recorder;
pub use step::Step;

#[doc(no_inline)]
pub use crate::game::StepError;
