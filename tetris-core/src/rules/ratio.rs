//! Exact fractions.

use game_support::Checksum;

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
