//! The events of all players.

use core::ops::{Deref, DerefMut};

use smallvec::SmallVec;

use crate::game::Events;

/// What one call made happen in each game of a [`Match`](super::Match): a slice of [`Events`], in
/// the order of the seats. Those of two players need no heap memory. It serializes as a list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchEvents(SmallVec<[Events; 2]>);

impl MatchEvents {
    #[inline]
    pub(crate) fn none(players: usize) -> Self {
        let mut events = SmallVec::with_capacity(players);
        events.extend((0..players).map(|_| Events::default()));
        Self(events)
    }

    pub(crate) fn append(&mut self, later: Self) {
        self.0
            .resize_with(self.len().max(later.len()), Events::default);
        (self.iter_mut().zip(later.0)).for_each(|(all, later)| all.append(later));
    }
}

impl Deref for MatchEvents {
    type Target = [Events];

    #[inline]
    fn deref(&self) -> &[Events] {
        &self.0
    }
}

impl DerefMut for MatchEvents {
    #[inline]
    fn deref_mut(&mut self) -> &mut [Events] {
        &mut self.0
    }
}

/// The events of the first `N` seats.
impl<const N: usize> From<MatchEvents> for [Events; N] {
    #[inline]
    fn from(events: MatchEvents) -> Self {
        let mut events = events.0.into_iter();
        core::array::from_fn(|_| events.next().unwrap_or_default())
    }
}

impl<'a> IntoIterator for &'a MatchEvents {
    type Item = &'a Events;
    type IntoIter = core::slice::Iter<'a, Events>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl IntoIterator for MatchEvents {
    type Item = Events;
    type IntoIter = alloc::vec::IntoIter<Events>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_vec().into_iter()
    }
}

crate::wire::as_list!(
    MatchEvents,
    [Events; crate::rules::MAX_PLAYERS],
    |events| events.to_vec(),
    |events| Ok(Self(events.into()))
);
