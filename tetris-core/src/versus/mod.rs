//! Games that trade garbage.

// First, so that the documentation of `Match` opens with its constructors.
mod play;

mod events;
mod seats;
mod settle;
mod state;
mod status;
mod targets;

pub use events::MatchEvents;
pub use state::Match;
#[cfg(feature = "serde")]
pub(crate) use state::Standing;
pub use status::MatchStatus;

#[doc(no_inline)]
pub use crate::rules::Seat;
