//! Bounding the work of judging many moves.

/// The trial stones that are left for a series of moves, such as a stranger's file holds.
///
/// Once none is left, every move that needs one is [undecided](super::Foul::Undecided).
pub(crate) struct Allowance(u64);

impl Allowance {
    /// For all the moves of a file: a hundred points at their limit, or about a second.
    #[cfg(any(feature = "notation", feature = "serde"))]
    pub(crate) const FOR_A_FILE: u64 = 25_000_000;

    /// For play, in which only the limit on each point applies.
    #[inline]
    pub(crate) fn unlimited() -> Self {
        Self(u64::MAX)
    }

    pub(crate) fn new(trials: u64) -> Self {
        Self(trials)
    }

    pub(crate) fn left(&self) -> u64 {
        self.0
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.0 == 0
    }

    /// Hands out `most` trials, or all that are left.
    #[inline]
    pub(crate) fn lend(&mut self, most: u32) -> u32 {
        let lent = self.0.min(most.into());
        self.0 -= lent;
        lent as u32
    }

    #[inline]
    pub(super) fn take_back(&mut self, unused: u32) {
        self.0 += u64::from(unused);
    }
}
