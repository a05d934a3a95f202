//! The state machine: actions, ticks and edits in, events out.

// First, so that the documentation of `Game` opens with its constructors.
mod setup;

mod action;
mod calm;
mod clock;
mod controls;
mod digest;
mod display;
mod edit;
mod entry;
mod event;
mod events;
#[cfg(test)]
mod fixtures;
mod garbage;
mod in_time;
mod incoming;
mod input;
mod latch;
mod machine;
mod moves;
mod play;
mod reward;
mod ride;
mod state;
mod status;
mod supply;
mod tick;
mod view;

pub use action::{Action, ActionError};
pub use clock::TickClock;
pub(crate) use controls::{Controls, Side};
pub(crate) use edit::MAX_ITEMS;
pub use edit::{Edit, EditError};
pub use event::{DropCause, Event};
pub use events::{Events, EventsIntoIter};
pub use garbage::Holes;
pub(crate) use garbage::{Attacks, Garbage};
pub use input::{Button, Input};
pub use latch::TapLatch;
pub use machine::Game;
pub use ride::StepError;
#[cfg(feature = "serde")]
pub(crate) use setup::check_allowed;
pub use setup::{Setup, SetupError};
pub(crate) use state::{Active, Stage, State, Wait};
pub use status::{EndCause, Outcome, Phase, Status};
pub use supply::AfterQueue;
#[cfg(feature = "serde")]
pub(crate) use supply::Ahead;
pub(crate) use supply::{MAX_QUEUE, Queue, Supply};
pub use view::View;
