//! The state machine: actions in, events out.

mod action;
mod apply_with;
mod checksum;
mod clearable;
mod clock;
mod dealer;
mod edit;
mod event;
mod events;
mod gravity;
mod history;
mod level;
mod moves;
mod play;
mod setup;
mod state;
mod status;

pub use action::{Action, ActionError};
pub use apply_with::StepError;
pub use clock::FrameClock;
pub use edit::{Edit, EditError};
pub use event::Event;
pub use events::{Events, EventsIntoIter};
pub use play::Game;
pub use setup::{Setup, SetupError};
pub use state::View;
pub use status::{EndCause, Outcome, Status};
#[cfg(feature = "serde")]
pub(crate) use {
    dealer::{Counts, Dealer},
    history::{History, PastMove},
    setup::{check_board, check_level},
    state::State,
};
