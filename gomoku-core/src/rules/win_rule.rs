//! Which runs win.

/// Which runs win. A run that does not is still legal, unless it is a [`Foul`](crate::Foul).
///
/// A five is *blocked* when an opposing stone is directly next to each of its ends, as in
/// `OXXXXXO`. The edge of the board does not block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum WinRule {
    /// Five or more stones.
    FiveOrMore,
    /// Five stones, but not six or more.
    ExactlyFive,
    /// Five stones that are not blocked, but not six or more.
    UnblockedFive,
    /// Five stones that are not blocked, or six or more in any case.
    UnblockedFiveOrMore,
}

game_support::whole_settings!(WinRule);

impl WinRule {
    #[inline]
    pub(crate) fn overline_wins(self) -> bool {
        matches!(self, Self::FiveOrMore | Self::UnblockedFiveOrMore)
    }

    #[inline]
    pub(crate) fn can_be_blocked(self) -> bool {
        matches!(self, Self::UnblockedFive | Self::UnblockedFiveOrMore)
    }
}
