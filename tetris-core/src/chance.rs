//! What the seed is used for.

/// What a deal is for. Each has a stream of its own, and the numbers are fixed for good.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Purpose {
    Pieces = 1,
    GarbageHoles = 2,
    CheeseHoles = 3,
    Targets = 4,
}

/// The seed of a game. It is stored as a string where JavaScript would round a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Seed(
    #[cfg_attr(feature = "serde", serde(with = "game_support::wire::word"))] pub(crate) u64,
);

game_support::whole_settings!(Seed);

impl Seed {
    /// Deal number `count`, from 0, of the stream for `purpose`.
    #[inline]
    pub(crate) fn deal(self, purpose: Purpose, count: u64) -> game_support::Deal {
        game_support::Deal::new(self.0, purpose as u64, count)
    }
}
