//! The state machine: actions in, events out.

mod action;
mod apply_with;
mod appraisal;
mod bare;
mod blast;
mod checksum;
mod clearable;
mod clock;
mod dealer;
mod edit;
mod event;
mod events;
mod follow;
mod gravity;
mod hint;
mod history;
mod level;
mod moves;
mod play;
mod settle;
mod setup;
mod shuffle;
mod state;
mod status;
mod turn;

pub use action::{Action, ActionError};
pub use apply_with::StepError;
pub(crate) use appraisal::{Appraisal, booster_worth};
pub use blast::Blast;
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
    level::has_tap,
    setup::{check_board, check_level},
    state::State,
};
