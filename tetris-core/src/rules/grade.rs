//! Grades, as in The Grand Master.

use core::fmt;

/// How far a game has come: 9 down to 1, then S1 and up, and GM above them all. It prints as such.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grade(pub(crate) u8);

impl Grade {
    /// The grade for passing every [`MasterCheck`].
    pub const GRAND_MASTER: Self = Self(u8::MAX);

    /// How many of the [`grade_scores`](crate::Rules::grade_scores) have been reached; `None` for
    /// a Grand Master. The next grade takes the score at this index.
    pub fn index(self) -> Option<usize> {
        (self != Self::GRAND_MASTER).then_some(self.0.into())
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&match self.index() {
            None => "GM".into(),
            Some(index @ ..9) => alloc::format!("{}", 9 - index),
            Some(index) => alloc::format!("S{}", index - 8),
        })
    }
}

game_support::fields! {
    /// A condition for Grand Master, judged on the clear that reaches or passes its level.
    #[derive(Copy, Hash)]
    pub struct MasterCheck {
        /// The level at which it is judged.
        level, with_level: u32 = 0,
        /// The least score, with that clear's points.
        score, with_score: u64 = 0,
        /// The most ticks.
        ticks, with_ticks: u64 = 0,
    }
}

impl MasterCheck {
    /// Asks for `score` or more at `level`, within `ticks`.
    pub const fn new(level: u32, score: u64, ticks: u64) -> Self {
        Self {
            level,
            score,
            ticks,
        }
    }
}
