//! Exact fractions.

use crate::checksum::Checksum;

/// An exact fraction: the seconds in a tick, the rows fallen in a tick, the part of a phase that
/// has passed. It is kept as written, so 1/2 and 2/4 are not equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub struct Ratio {
    numerator: u32,
    denominator: u32,
}

impl Ratio {
    pub(crate) const ZERO: Self = Self::new(0, 1);

    /// `numerator` / `denominator`. The rules builder refuses a denominator of 0.
    #[inline]
    pub const fn new(numerator: u32, denominator: u32) -> Self {
        Self {
            numerator,
            denominator,
        }
    }

    /// The number above the line.
    #[inline]
    pub const fn numerator(self) -> u32 {
        self.numerator
    }

    /// The number below the line.
    #[inline]
    pub const fn denominator(self) -> u32 {
        self.denominator
    }

    /// Its approximate value, for drawing. It is not finite if the denominator is 0.
    pub fn to_f32(self) -> f32 {
        self.numerator as f32 / self.denominator as f32
    }

    pub(super) fn add_to(self, sum: &mut Checksum) {
        sum.add(self.numerator).add(self.denominator);
    }
}
