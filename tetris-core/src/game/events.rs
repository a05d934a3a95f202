//! The events of one call.

use smallvec::SmallVec;

use super::Event;

/// The busiest tick has a shift, two turns, two drops, a lock, two scores, two levels, a clear,
/// a cancel, a rise with its report, a change of hold, a spawn and the end of the time. Only an
/// edit of many cells has more, and goes to the heap.
const INLINE_EVENTS: usize = 17;

// Every action copies the whole storage, so a larger event would slow them all.
const _: () = assert!(size_of::<Event>() <= 16);

game_support::event_list! {
    /// What one call made happen, in order. Those of a tick or an action need no heap memory. It
    /// serializes as a list.
    pub struct Events(SmallVec<[Event; INLINE_EVENTS]>) of Event, at most 1 << 21
}

impl Events {
    pub(super) fn pop(&mut self) {
        self.0.pop();
    }
}
