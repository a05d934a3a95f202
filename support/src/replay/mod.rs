//! Replays of any game: recorded, played back and verified.

mod cursor;
mod error;
mod playback;
mod policy;
mod position;
#[cfg(feature = "serde")]
mod position_wire;
mod recordable;
mod recording;
#[cfg(feature = "serde")]
mod stored;
mod tape;
mod timeline;
mod verify;

pub use error::{PlaybackError, VerifyError};
pub use playback::Playback;
pub use policy::Policy;
pub use position::{Elapsed, Position, Time};
pub use recordable::{Conduct, Pace, Recordable};
pub use recording::{Full, Recording};
#[cfg(feature = "serde")]
pub use stored::{Parts, StorableReplay};
pub use tape::Replay;
pub use verify::Verified;
