//! Asking the rules which moves are forbidden.

use super::judge::Judge;
use super::{Allowance, Foul, Rules};
use crate::board::{Board, Color, Point, PointSet};

impl Rules {
    /// The most trial stones that one point is [judged](Rules::foul) with.
    pub(crate) const MAX_TRIALS: u32 = 250_000;

    /// Why `color` may not play at `point`, or `None` if no rule forbids it.
    ///
    /// As with [`Rules::wins`], the point counts as that colour whatever it holds, and a point off
    /// the board is no foul.
    ///
    /// Whether a three is real depends on further moves, to any depth. So that no board can stall
    /// a game, the judge stops after 250,000 trial stones and says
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
