//! Replays: a start and its inputs, recorded, played back and verified.

mod aliases;
mod held;
mod recorder;
mod solo;
mod step;
mod versus;

pub use aliases::{Playback, PlaybackError, Policy, Position, Replay, Verified, VerifyError};
pub use game_support::replay::Recordable;
#[cfg(feature = "serde")]
pub(crate) use held::{AllHeld, Held};
pub use recorder::Recorder;
pub use step::{MatchStep, Step};

#[doc(no_inline)]
pub use crate::game::StepError;
