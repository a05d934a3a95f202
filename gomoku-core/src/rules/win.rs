//! What wins.

use super::Rules;
use crate::board::{Board, Color, Point, PointSet, Window};

/// Which runs win. A run that does not is still legal, unless it is a [`Foul`](crate::Foul).
///
/// A five is *blocked* when an opposing stone is directly next to each of its ends, as in
/// `OXXXXXO`. The edge of the board does not block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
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

impl WinRule {
    #[inline]
    pub(crate) fn overline_wins(self) -> bool {
        matches!(self, Self::FiveOrMore | Self::UnblockedFiveOrMore)
    }

    #[inline]
    pub(crate) fn can_be_blocked(self) -> bool {
        matches!(self, Self::UnblockedFive | Self::UnblockedFiveOrMore)
    }

    /// Whether the run through the middle of `window` wins.
    #[inline]
    pub(super) fn accepts(self, window: &Window) -> bool {
        let run = window.run();
        match run.len {
            ..5 => false,
            5 => !self.can_be_blocked() || run.ends() & !window.opposing != 0,
            _ => self.overline_wins(),
        }
    }

    /// Kept out of line: few stones are part of five in a row at all.
    #[cold]
    fn accepts_any(self, board: &Board, point: Point, color: Color) -> bool {
        let windows = board.windows(point, color);
        windows.iter().any(|window| self.accepts(window))
    }
}

impl Rules {
    /// Whether a stone of `color` at `point` is part of a winning run.
    ///
    /// The point counts as that colour whatever it holds, so a search can ask before placing the
    /// stone or after. A point off the board never wins.
    #[inline]
    pub fn wins(&self, board: &Board, point: Point, color: Color) -> bool {
        let five = board.five_through(point, color);
        let rule = self.win_rule(color);
        // `FiveOrMore` is 0, so this one branch is never taken under it.
        if five & rule as u8 == 0 {
            five != 0
        } else {
            rule.accepts_any(board, point, color)
        }
    }

    /// Every stone of `color` that is part of a winning run.
    pub fn winning_stones(&self, board: &Board, color: Color) -> PointSet {
        board
            .stones(color)
            .filter(|point| self.wins(board, point, color))
    }

    /// The two end stones of each winning run of `color`, to draw a line between.
    ///
    /// ```
    /// use gomoku_core::{Color, Record, Rules};
    ///
    /// let game = Record::from_bytes(b"d4a1e5a2g7a3h8a4f6")?.to_game(Rules::freestyle())?;
    /// let runs: Vec<_> = game.rules().winning_runs(game.board(), Color::Black).collect();
    /// assert_eq!(runs, [["d4".parse()?, "h8".parse()?]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_runs(&self, board: &Board, color: Color) -> impl Iterator<Item = [Point; 2]> {
        let rule = self.win_rule(color);
        let is_own = move |&point: &Point| board.get(point) == Some(color);
        board.stones(color).into_iter().flat_map(move |first| {
            let windows = board.windows(first, color).into_iter();
            windows.filter_map(move |window| {
                let [behind, ahead] = window.rays().map(|ray| ray.take_while(is_own).last());
                (behind.is_none() && rule.accepts(&window)).then_some([first, ahead?])
            })
        })
    }
}
