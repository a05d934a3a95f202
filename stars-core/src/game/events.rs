//! The list of events that a call gives.

use alloc::vec::Vec;

use super::event::Event;

game_support::event_list! {
    /// The events of one call, in order. It serializes as a list.
    pub struct Events(Vec<Event>) of Event, at most 1 << 21
}

impl Events {
    pub(super) fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }
}
