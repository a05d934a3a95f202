//! The list of events that a call gives.

use alloc::vec::{self, Vec};
use core::iter::FusedIterator;
use core::slice;

use super::event::Event;

/// The events of one call, in order. They are serialized as a sequence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(transparent)
)]
pub struct Events(Vec<Event>);

impl Events {
    pub(super) fn reserve(&mut self, more: usize) {
        self.0.reserve(more);
    }

    pub(super) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub(crate) fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    /// The events, by reference.
    pub fn iter(&self) -> slice::Iter<'_, Event> {
        self.0.iter()
    }

    /// The number of events.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether nothing happened.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIntoIter;

    fn into_iter(self) -> Self::IntoIter {
        EventsIntoIter(self.0.into_iter())
    }
}

impl<'a> IntoIterator for &'a Events {
    type Item = &'a Event;
    type IntoIter = slice::Iter<'a, Event>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// The [`Events`] of one call, by value.
#[derive(Clone, Debug)]
pub struct EventsIntoIter(vec::IntoIter<Event>);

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
