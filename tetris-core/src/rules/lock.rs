//! When a piece that has landed becomes part of the stack.

use crate::checksum::Checksum;

/// When a piece that has landed becomes part of the stack. A hard drop always locks at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(deny_unknown_fields, rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum LockRule {
    /// When gravity or a soft drop finds that it cannot fall at all.
    OnBlockedDrop,
}

impl LockRule {
    pub(super) fn add_to(self, sum: &mut Checksum) {
        match self {
            Self::OnBlockedDrop => sum.add(0_u8),
        };
    }
}
