//! A set of seats.

use crate::rules::Seat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Seats(u128);

impl Seats {
    #[inline]
    pub(super) fn only(seat: Seat) -> Self {
        Self(1 << seat.index())
    }

    #[inline]
    pub(super) fn insert(&mut self, seat: Seat) {
        self.0 |= Self::only(seat).0;
    }

    #[inline]
    pub(super) fn contains(self, seat: Seat) -> bool {
        self.0 & Self::only(seat).0 != 0
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub(super) fn iter(mut self) -> impl Iterator<Item = Seat> {
        core::iter::from_fn(move || {
            let seat = Seat::new(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(seat)
        })
    }

    /// Those from `index` up, and then those below it.
    pub(super) fn round_from(self, index: usize) -> impl Iterator<Item = Seat> {
        let earlier = Self(self.0 & ((1 << index) - 1));
        self.without(earlier).iter().chain(earlier.iter())
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<T: IntoIterator<Item = Seat>>(seats: T) -> Self {
        Self(
            seats
                .into_iter()
                .fold(0, |set, seat| set | Self::only(seat).0),
        )
    }
}
