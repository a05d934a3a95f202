//! The checksum function. Its values are fixed for good; `docs/determinism.md` defines it.

/// 2^64 divided by the golden ratio: the step of SplitMix64.
const GOLDEN_GAMMA: u64 = 0x9E37_79B9_7F4A_7C15;

/// Folds 64-bit values, in order, into one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Checksum(u64);

impl Checksum {
    /// One round of SplitMix64, with `value` mixed in before the finaliser.
    #[inline]
    pub(crate) fn add(&mut self, value: impl Into<u64>) -> &mut Self {
        let mut word = self.0.wrapping_add(GOLDEN_GAMMA) ^ value.into();
        word = (word ^ (word >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        word = (word ^ (word >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        self.0 = word ^ (word >> 31);
        self
    }

    /// Adds 0 for nothing, or 1 and the value.
    pub(crate) fn add_option(&mut self, value: Option<impl Into<u64>>) -> &mut Self {
        match value {
            None => self.add(false),
            Some(value) => self.add(true).add(value),
        }
    }

    /// Adds the values and then their count, so that neighbouring lists cannot run together.
    pub(crate) fn add_list(&mut self, values: impl IntoIterator<Item: Into<u64>>) -> &mut Self {
        let mut count = 0_u64;
        for value in values {
            self.add(value);
            count += 1;
        }
        self.add(count)
    }

    #[inline]
    pub(crate) fn finish(&self) -> u64 {
        self.0
    }
}
