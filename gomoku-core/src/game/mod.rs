//! The state machine: actions and edits in, events out.

mod action;
mod clock;
mod edit;
mod event;
mod history;
mod progress;
mod seat;
mod status;

// The API docs list the methods of `Game` in this order.
mod state;

mod play;

mod check;

mod opening;
mod setup;
mod time;
mod undo;

mod host;
mod view;

mod checksum;

pub use action::{Action, ActionError};
pub use clock::Clock;
pub use edit::{Edit, EditError, EndCause, StepError};
pub use event::{Event, Events, EventsIntoIter};
pub use history::Entry;
pub use seat::Seat;
pub use setup::{Setup, SetupError};
pub use state::Game;
#[cfg(feature = "serde")]
pub(crate) use state::Later;
pub use status::{Outcome, Status};
pub use view::View;
