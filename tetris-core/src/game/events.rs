//! The events of one call.

use smallvec::SmallVec;

use super::Event;

/// Enough for the busiest tick: two turns, a shift and two drops, a lock with its attack, scores,
/// levels and a grade, rows that go and rise, and a new piece that is held, turns and falls. An edit
/// of many cells has more, and goes to the heap; so may the target of a crowd.
const INLINE_EVENTS: usize = 24;

// Every action copies the whole storage, so a larger event would slow them all.
const _: () = assert!(size_of::<Event>() <= 16);

game_support::event_list! {
    /// What one call made happen, in order. Those of a tick or an action need no heap memory. It
    /// serializes as a list.
    pub struct Events(SmallVec<[Event; INLINE_EVENTS]>) of Event, at most 1 << 21
}

impl Events {
    #[inline]
    pub(super) fn only(event: Event) -> Self {
        let mut events = Self::default();
        events.push(event);
        events
    }

    pub(super) fn pop(&mut self) {
        self.0.pop();
    }
}
