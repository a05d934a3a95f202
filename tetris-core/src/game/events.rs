//! The events of one call.

use core::iter::FusedIterator;
use core::slice;

use smallvec::SmallVec;

use super::Event;

/// The busiest tick has a shift, two turns, two drops, a lock, two scores, two levels, a clear,
/// a cancel, a rise with its report, a change of hold, a spawn and the end of the time. Only an
/// edit of many cells has more, and goes to the heap.
const INLINE_EVENTS: usize = 17;

type Storage = [Event; INLINE_EVENTS];

// Every action copies the whole storage, so a larger event would slow them all.
const _: () = assert!(size_of::<Event>() <= 16);

/// What one call made happen, in order. Those of a tick or an action need no heap memory. It
/// serializes as a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Events(SmallVec<Storage>);

impl Events {
    /// The events, in order.
    #[inline]
    pub fn iter(&self) -> slice::Iter<'_, Event> {
        self.0.iter()
    }

    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether nothing happened.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(crate) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub(super) fn pop(&mut self) {
        self.0.pop();
    }

    pub(crate) fn append(&mut self, later: &Self) {
        self.0.extend_from_slice(&later.0);
    }
}

crate::wire::as_list!(
    Events,
    [Event; 1 << 21],
    |events| events.0.to_vec(),
    |events| Ok(Self(events.into()))
);

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIntoIter;

    #[inline]
    fn into_iter(self) -> EventsIntoIter {
        EventsIntoIter(self.0.into_iter())
    }
}

/// The owning iterator of [`Events`].
#[derive(Clone, Debug)]
pub struct EventsIntoIter(smallvec::IntoIter<Storage>);

impl Iterator for EventsIntoIter {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for EventsIntoIter {}

impl FusedIterator for EventsIntoIter {}
