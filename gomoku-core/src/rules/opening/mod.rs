//! Opening rules: how the first stones go down, and who ends up with which colour.

mod name;
mod stage;
mod tables;

pub use name::{Opening, ParseOpeningError};
pub use stage::{Stage, Zone};
pub(crate) use tables::{MOST_OFFERS, Task, Turn};
