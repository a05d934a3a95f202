//! The Tetris Bot Protocol (TBP): lines of JSON between a frontend and a bot in another process.

pub mod client;
pub mod message;
pub mod position;
pub mod process;

use tetris_core::{Gravity, LockRule, Rules, RulesError};

/// The protocol has placements and no keys, so nothing may fall or lock by itself.
pub fn without_gravity(rules: &Rules) -> Result<Rules, RulesError> {
    let rules = rules.to_builder().gravity(Gravity::Off).gravity_rise(None);
    rules.lock_rule(LockRule::OnBlockedDrop).build()
}
