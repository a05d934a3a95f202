//! PPS, APM, VS score, KPP and finesse. They are kept from events, outside the game, so a game
//! that does not use them pays nothing.

mod finesse;
mod rate;
mod tally;

pub use finesse::{Finesse, Press};
pub use rate::Rate;
pub use tally::Stats;
