//! The kinds of forbidden move.

use core::fmt;

/// A kind of move that the rules may forbid. A move that wins is never one, and a move of several
/// forbidden kinds is named for the first.
///
/// Threes and fours follow the mover's [`WinRule`](crate::WinRule). A *four* is one stone short of
/// a winning run. A *straight four* is four stones in a row that win at either end, and counts as
/// one four. A *three* is on a line with no four, and one stone short of a straight four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Foul {
    /// Six or more stones in a row.
    Overline,
    /// Two or more fours, even on one line, as in `X.XXX.X`.
    DoubleFour,
    /// Real threes on two or more lines. A three is real if some move that makes it a straight
    /// four is not itself forbidden; see also [`five_cancels_three`](crate::Rules::five_cancels_three).
    DoubleThree,
    /// No verdict: 250,000 trial stones did not show whether two threes are
    /// real. A game refuses such a move, and never ends by it. No builder can forbid it.
    Undecided,
}

impl Foul {
    pub(crate) const ALL: [Self; 3] = [Self::Overline, Self::DoubleFour, Self::DoubleThree];
}

impl fmt::Display for Foul {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double four",
            Self::DoubleThree => "double three",
            Self::Undecided => "threes that are too deep to judge",
        })
    }
}
