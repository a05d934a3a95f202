//! Judging a move by its four lines, and its threes by the moves that would complete them.

use alloc::borrow::Cow;

use super::shape::Shape;
use super::{Allowance, Foul, Rules};
use crate::board::{Board, Color, Point, PointSet, Window};

enum Verdict {
    Wins,
    Forbidden(Foul),
    Legal,
}

/// The trial stones were not enough.
struct OutOfTrials;

pub(super) struct Judge<'a> {
    rules: &'a Rules,
    color: Color,
    /// Copied when the first trial stone goes on it, which most moves never need.
    board: Cow<'a, Board>,
    trials_left: u32,
}

impl<'a> Judge<'a> {
    #[inline]
    pub(super) fn new(rules: &'a Rules, board: &'a Board, color: Color) -> Self {
        Self {
            rules,
            color,
            board: Cow::Borrowed(board),
            trials_left: Rules::MAX_TRIALS,
        }
    }

    /// `point` must be on the board. If it holds a stone, the judge may be asked nothing more.
    #[inline]
    pub(super) fn foul(&mut self, point: Point, allowance: &mut Allowance) -> Option<Foul> {
        let lent = allowance.lend(Rules::MAX_TRIALS);
        self.trials_left = lent;
        let verdict = self.verdict(point);
        allowance.take_back(self.trials_left);
        match verdict {
            Ok(Verdict::Forbidden(foul)) => Some(foul),
            Ok(Verdict::Wins | Verdict::Legal) => None,
            Err(OutOfTrials) if lent == Rules::MAX_TRIALS && self.rules.0.allow_undecided => None,
            Err(OutOfTrials) => Some(Foul::Undecided),
        }
    }

    fn verdict(&mut self, point: Point) -> Result<Verdict, OutOfTrials> {
        let rule = self.rules.win_rule(self.color);
        let windows = self.board.windows(point, self.color);
        let (mut overline, mut fours, mut threes) = (false, 0, [0; 4]);
        for (window, three_points) in windows.iter().zip(&mut threes) {
            let shape = Shape::of(window, rule);
            if shape.wins {
                return Ok(Verdict::Wins);
            }
            overline |= shape.overline;
            fours += shape.fours;
            *three_points = shape.three_points;
        }
        let forbids = |foul| self.rules.forbids(self.color, foul);
        if overline && forbids(Foul::Overline) {
            return Ok(Verdict::Forbidden(Foul::Overline));
        }
        if fours >= 2 && forbids(Foul::DoubleFour) {
            return Ok(Verdict::Forbidden(Foul::DoubleFour));
        }
        let apparent = threes.iter().filter(|&&points| points != 0).count();
        if apparent < 2 || !forbids(Foul::DoubleThree) {
            return Ok(Verdict::Legal);
        }
        self.board.to_mut().put(point, Some(self.color));
        let verdict = self.weigh_threes(&windows, threes, apparent);
        self.board.to_mut().put(point, None);
        verdict
    }

    /// Stops as soon as two of the `unweighed` threes are real, or too few are left for that.
    fn weigh_threes(
        &mut self,
        windows: &[Window; 4],
        threes: [u32; 4],
        mut unweighed: usize,
    ) -> Result<Verdict, OutOfTrials> {
        let mut real = 0;
        for (window, points) in windows.iter().zip(threes) {
            if points == 0 || real + unweighed < 2 {
                continue;
            }
            unweighed -= 1;
            for point in window.points(points) {
                if self.completes_three(point)? {
                    real += 1;
                    break;
                }
            }
            if real == 2 {
                return Ok(Verdict::Forbidden(Foul::DoubleThree));
            }
        }
        Ok(Verdict::Legal)
    }

    /// Whether the straight four that a stone at `point` makes shows its three to be real.
    fn completes_three(&mut self, point: Point) -> Result<bool, OutOfTrials> {
        self.trials_left = self.trials_left.checked_sub(1).ok_or(OutOfTrials)?;
        Ok(match self.verdict(point)? {
            Verdict::Wins => !self.rules.five_cancels_three(),
            Verdict::Forbidden(_) => false,
            Verdict::Legal => true,
        })
    }

    /// The stones that make `point` the `foul` that it is.
    pub(super) fn causes(mut self, point: Point, foul: Foul) -> PointSet {
        let (color, rule) = (self.color, self.rules.win_rule(self.color));
        self.board.to_mut().put(point, Some(color));
        let mut causes = PointSet::default();
        for window in self.board.windows(point, color) {
            let shape = Shape::of(&window, rule);
            let gaps = match foul {
                Foul::Overline | Foul::Undecided => 0,
                Foul::DoubleFour => shape.four_points,
                Foul::DoubleThree => shape.three_points,
            };
            if foul == Foul::Overline && shape.overline {
                self.collect_run(window, None, &mut causes);
            }
            for gap in window.points(gaps) {
                self.trials_left = Rules::MAX_TRIALS;
                if foul == Foul::DoubleFour || self.completes_three(gap).unwrap_or(false) {
                    self.collect_run(window, Some(gap), &mut causes);
                }
            }
        }
        causes
    }

    /// Adds the stones that run from the middle of `window`, across `gap` and beyond the window.
    fn collect_run(&self, window: Window, gap: Option<Point>, stones: &mut PointSet) {
        for ray in window.rays() {
            ray.filter(|&point| Some(point) != gap)
                .take_while(|&point| self.board.get(point) == Some(self.color))
                .for_each(|stone| stones.insert(stone));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_that_runs_out_of_trials_stops_and_takes_its_stones_back() {
        let rules = Rules::renju();
        let mut board = rules.empty_board();
        for point in board.empty_points() {
            if point.y() % 8 < 2 {
                board.place(point, Color::Black).unwrap();
            }
        }
        let mut judge = Judge::new(&rules, &board, Color::Black);
        judge.trials_left = 5;
        assert!(judge.verdict(Point::new(7, 7)).is_err());
        assert_eq!(*judge.board, board);
    }
}
