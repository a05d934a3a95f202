//! Lists in a stranger's message.

use alloc::vec::Vec;

use game_support::wire::List;
use serde::{Deserialize, Deserializer};

/// More than any board has points, and as many as edits ride on one action.
const MAX_ITEMS: usize = 1024;

/// Reads a list, for `#[serde(deserialize_with = ..)]`, and refuses a longer one than any game has.
pub(crate) fn bounded<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    source: D,
) -> Result<Vec<T>, D::Error> {
    List::<T, MAX_ITEMS>::deserialize(source).map(Vec::from)
}
