//! What a group is worth.

/// The formula for the points of a group.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Scoring {
    /// `factor * (n - offset)²` for a group of `n`, and nothing for one smaller than `offset`.
    Square {
        /// What the square is multiplied by.
        factor: u32,
        /// How many tiles of a group do not count.
        offset: u16,
    },
}

impl Scoring {
    #[inline]
    pub(super) fn points(&self, size: usize) -> u64 {
        let Self::Square { factor, offset } = *self;
        let counted = (size as u64).saturating_sub(offset.into());
        counted
            .saturating_mul(counted)
            .saturating_mul(factor.into())
    }
}
