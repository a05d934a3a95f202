//! A set of row numbers.

use core::{fmt, iter};

/// A set of rows, by their `y`.
///
/// It collects from row numbers, and leaves out any above 63, which no board has.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rows(pub(super) u64);

impl Rows {
    /// How many rows there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no row.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether row `y` is one of them.
    #[inline]
    pub fn contains(self, y: u8) -> bool {
        self.0 & bit(y) != 0
    }

    #[inline]
    pub(crate) const fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    #[inline]
    pub(crate) const fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// The rows, from the bottom up.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        iter::from_fn(move || {
            let y = left.trailing_zeros() as u8;
            left &= left.checked_sub(1)?;
            Some(y)
        })
    }
}

#[inline]
fn bit(y: u8) -> u64 {
    1_u64.checked_shl(y.into()).unwrap_or(0)
}

impl FromIterator<u8> for Rows {
    fn from_iter<T: IntoIterator<Item = u8>>(rows: T) -> Self {
        Self(rows.into_iter().fold(0, |set, y| set | bit(y)))
    }
}

impl fmt::Debug for Rows {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.iter()).finish()
    }
}

impl game_support::Fold for Rows {
    fn fold_into(&self, sum: &mut game_support::Checksum) {
        sum.add_list(self.iter());
    }
}

crate::wire::as_list!(Rows, [u8; 64], |rows| rows.iter().collect(), |rows| Ok(
    Self::from_iter(rows)
));
