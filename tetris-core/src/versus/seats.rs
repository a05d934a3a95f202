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

    /// The seat with so many others before it.
    pub(super) fn nth(self, mut before: u32) -> Option<Seat> {
        let mut first = 0;
        for width in [64, 32, 16, 8, 4, 2, 1] {
            let lower = ((self.0 >> first) as u64 & u64::MAX >> (64 - width)).count_ones();
            let is_higher = u32::from(before >= lower);
            (before, first) = (before - is_higher * lower, first + is_higher * width);
        }
        Seat::new(first as usize)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nth_counts_as_the_iterator_does() {
        for step in 1..=99 {
            let seats = Seats::from_iter((step - 1..99).step_by(step).filter_map(Seat::new));
            for before in 0..=seats.count() {
                assert_eq!(seats.nth(before), seats.iter().nth(before as usize));
            }
        }
        assert_eq!(Seats::default().nth(0), None);
    }
}
