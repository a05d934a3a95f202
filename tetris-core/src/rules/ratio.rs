//! Exact fractions.

use game_support::{Checksum, Fold};

use super::RulesError;

/// An exact fraction: the seconds in a tick, the rows fallen in a tick, the part of a phase that
/// has passed. It is kept as written, so 1/2 and 2/4 are not equal. In a file it is `[1, 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Fold for Ratio {
    fn fold_into(&self, sum: &mut Checksum) {
        self.add_to(sum);
    }
}

game_support::fields! {
    /// An amount that grows steadily from some tick on.
    #[derive(Copy, Hash)]
    pub struct Ramp {
        /// The last tick in which it is 0.
        after, with_after: u32 = 0,
        /// What each later tick adds.
        per_tick, with_per_tick: Ratio = Ratio::ZERO,
    }
}

impl Ramp {
    /// An amount that grows by `per_tick` in each tick after tick number `after`.
    pub const fn new(after: u32, per_tick: Ratio) -> Self {
        Self { after, per_tick }
    }

    /// The amount after so many ticks, over the denominator of `per_tick`.
    #[inline]
    pub(super) fn numerator_at(self, ticks: u64) -> u128 {
        u128::from(ticks.saturating_sub(self.after.into())) * u128::from(self.per_tick.numerator)
    }

    pub(super) fn check(self) -> Result<(), RulesError> {
        let valid = self.per_tick.denominator > 0;
        valid.then_some(()).ok_or(RulesError::Ramp)
    }
}

/// A ratio that multiplies, so that turning it off leaves 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(transparent)
)]
pub struct Factor(pub(crate) Ratio);

impl Factor {
    pub(crate) const ONE: Self = Self(Ratio::new(1, 1));
}

crate::wire::whole_or_off!(Ratio = Ratio::ZERO, Factor = Factor::ONE);

#[cfg(feature = "serde")]
impl serde::Serialize for Ratio {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.numerator, self.denominator).serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Ratio {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        /// Readable formats fill it from a pair too.
        #[derive(serde::Deserialize)]
        #[serde(
            remote = "Ratio",
            deny_unknown_fields,
            expecting = "a fraction such as [1, 60]"
        )]
        struct Named {
            numerator: u32,
            denominator: u32,
        }

        if deserializer.is_human_readable() {
            return Named::deserialize(deserializer);
        }
        <(u32, u32)>::deserialize(deserializer).map(|(above, below)| Self::new(above, below))
    }
}
