//! Finding wins on a board.

use super::options::Rules;
use super::shape::Shape;
use crate::board::{Board, Color, Point, PointSet, Windows};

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
            self.winning_lines(board, point, color) != 0
        }
    }

    /// Kept out of line: few stones are part of five in a row at all.
    #[cold]
    fn winning_lines(&self, board: &Board, point: Point, color: Color) -> u64 {
        Shape::of(&board.windows(point, color), self.win_rule(color)).wins
    }

    /// Whether no further stone may be played, so that a game without a five is drawn.
    #[inline]
    pub fn is_full(&self, board: &Board) -> bool {
        let is_reached = |limit: u16| board.stone_count() >= limit.into();
        board.is_full() || self.stone_limit().is_some_and(is_reached)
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
    /// # #[cfg(feature = "notation")] {
    /// use gomoku_core::{Color, Record, Rules};
    ///
    /// let game = Record::from_bytes(b"d4a1e5a2g7a3h8a4f6")?.to_game(Rules::freestyle())?;
    /// let runs: Vec<_> = game.rules().winning_runs(game.board(), Color::Black).collect();
    /// assert_eq!(runs, [["d4".parse()?, "h8".parse()?]]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_runs(&self, board: &Board, color: Color) -> impl Iterator<Item = [Point; 2]> {
        let rule = self.win_rule(color);
        let is_own = move |&point: &Point| board.get(point) == Some(color);
        board.stones(color).into_iter().flat_map(move |first| {
            let windows = board.windows(first, color);
            let wins = Shape::of(&windows, rule).wins;
            Windows::LINES.into_iter().filter_map(move |line| {
                let [behind, ahead] = windows.rays(line).map(|ray| ray.take_while(is_own).last());
                (behind.is_none() && wins & line != 0).then_some([first, ahead?])
            })
        })
    }
}
