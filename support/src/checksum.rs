//! The checksum function. Its values are fixed for good; `docs/determinism.md` defines it.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;

/// 2^64 divided by the golden ratio: the step of SplitMix64.
const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// Folds 64-bit values, in order, into one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum(u64);

impl Checksum {
    /// One round of SplitMix64, with `value` mixed in before the finaliser.
    #[inline]
    pub fn add(&mut self, value: impl Into<u64>) -> &mut Self {
        let mut word = self.0.wrapping_add(GOLDEN_GAMMA) ^ value.into();
        word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        self.0 = word ^ (word >> 31);
        self
    }

    /// Adds 0 for nothing, or 1 and the value.
    pub fn add_option(&mut self, value: Option<impl Into<u64>>) -> &mut Self {
        match value {
            None => self.add(false),
            Some(value) => self.add(true).add(value),
        }
    }

    /// Adds the values and then their count, so that neighbouring lists cannot run together.
    pub fn add_list(&mut self, values: impl IntoIterator<Item: Into<u64>>) -> &mut Self {
        let mut count = 0_u64;
        for value in values {
            self.add(value);
            count += 1;
        }
        self.add(count)
    }

    /// Adds a value that is made of several numbers.
    #[inline]
    pub fn fold(&mut self, value: &(impl Fold + ?Sized)) -> &mut Self {
        value.fold_into(self);
        self
    }

    /// The checksum of all that was added.
    #[inline]
    pub fn finish(&self) -> u64 {
        self.0
    }
}

/// A value that a checksum can cover, by its meaning and never by its layout in memory.
pub trait Fold {
    /// Adds numbers that tell this value from every other of its type.
    fn fold_into(&self, sum: &mut Checksum);
}

/// Implements [`Fold`] for numbers, and for enums without fields, which then grow only at the end.
#[macro_export]
macro_rules! fold_as_number {
    ($($type:ty),* $(,)?) => {$(
        impl $crate::Fold for $type {
            #[inline]
            fn fold_into(&self, sum: &mut $crate::Checksum) {
                sum.add(*self as u64);
            }
        }
    )*};
}

fold_as_number!(bool, char, u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl Fold for Duration {
    fn fold_into(&self, sum: &mut Checksum) {
        sum.add(self.as_secs()).add(self.subsec_nanos());
    }
}

impl<T: Fold> Fold for Option<T> {
    fn fold_into(&self, sum: &mut Checksum) {
        sum.add(self.is_some());
        if let Some(value) = self {
            sum.fold(value);
        }
    }
}

impl<T: Fold> Fold for [T] {
    fn fold_into(&self, sum: &mut Checksum) {
        self.iter().for_each(|item| item.fold_into(sum));
        sum.add(self.len() as u64);
    }
}

impl<T: Fold, const N: usize> Fold for [T; N] {
    fn fold_into(&self, sum: &mut Checksum) {
        self[..].fold_into(sum);
    }
}

impl<T: Fold> Fold for Vec<T> {
    fn fold_into(&self, sum: &mut Checksum) {
        self[..].fold_into(sum);
    }
}

impl Fold for String {
    fn fold_into(&self, sum: &mut Checksum) {
        self.as_bytes().fold_into(sum);
    }
}

impl<A: Fold, B: Fold> Fold for (A, B) {
    fn fold_into(&self, sum: &mut Checksum) {
        sum.fold(&self.0).fold(&self.1);
    }
}
