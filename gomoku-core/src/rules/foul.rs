//! Forbidden moves.

use core::fmt;

use super::judge::Judge;
use super::{Allowance, Rules};
use crate::board::{Board, Color, Point, PointSet};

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
    /// four is not itself forbidden; see also [`Rules::five_cancels_three`].
    DoubleThree,
    /// No verdict: [`Rules::MAX_TRIALS`] trial stones did not show whether two threes are real. A
    /// game refuses such a move, and never ends by it. It is no kind that a builder can forbid.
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

impl Rules {
    /// The most trial stones that one point is [judged](Rules::foul) with.
    pub const MAX_TRIALS: u32 = 250_000;

    /// Why `color` may not play at `point`, or `None` if no rule forbids it.
    ///
    /// As with [`Rules::wins`], the point counts as that colour whatever it holds, and a point off
    /// the board is no foul.
    ///
    /// Whether a three is real depends on further moves, to any depth. So that no board can stall
    /// a game, the judge stops after [`Rules::MAX_TRIALS`] trial stones and says
    /// [`Foul::Undecided`]. That is far more than positions from play need, and every other answer
    /// is exact. The number and the order of the trials are the same on every platform and in
    /// every release.
    ///
    /// ```
    /// use gomoku_core::{Color, Foul, Rules};
    ///
    /// let rules = Rules::renju();
    /// let mut board = rules.empty_board();
    /// for name in ["f8", "g8", "h9", "h10", "a1"] {
    ///     board.place(name.parse()?, Color::Black)?;
    /// }
    /// let h8 = "h8".parse()?;
    /// assert_eq!(rules.foul(&board, h8, Color::Black), Some(Foul::DoubleThree));
    /// assert!(rules.forbidden_points(&board, Color::Black).iter().eq([h8]));
    ///
    /// let causes = rules.foul_stones(&board, h8, Color::Black);
    /// assert_eq!(format!("{causes:?}"), "{f8, g8, h9, h10}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn foul(&self, board: &Board, point: Point, color: Color) -> Option<Foul> {
        self.foul_within(board, point, color, &mut Allowance::unlimited())
    }

    #[inline]
    pub(crate) fn foul_within(
        &self,
        board: &Board,
        point: Point,
        color: Color,
        allowance: &mut Allowance,
    ) -> Option<Foul> {
        if !self.has_fouls(color) || !board.contains(point) {
            return None;
        }
        Judge::new(self, board, color).foul(point, allowance)
    }

    /// Every empty point at which a stone of `color` would be a [foul](Rules::foul), or
    /// [undecided](Foul::Undecided).
    pub fn forbidden_points(&self, board: &Board, color: Color) -> PointSet {
        if !self.has_fouls(color) {
            return PointSet::default();
        }
        let mut judge = Judge::new(self, board, color);
        board
            .crossings(color)
            .filter(|point| judge.foul(point, &mut Allowance::unlimited()).is_some())
    }

    /// The other stones of the overline, the fours or the real threes that make `point` a
    /// [foul](Rules::foul) for `color`. The set is empty if the move is no foul.
    pub fn foul_stones(&self, board: &Board, point: Point, color: Color) -> PointSet {
        match self.foul(board, point, color) {
            Some(foul) => Judge::new(self, board, color).causes(point, foul),
            None => PointSet::default(),
        }
    }
}
