//! Judging a move by its four lines, and its threes by the moves that would complete them.

use alloc::borrow::Cow;

use super::shape::{Shape, is_several};
use super::{Allowance, Foul, Rules};
use crate::board::{Board, Color, Point, PointSet, Windows};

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
        let windows = self.board.windows(point, self.color);
        let shape = Shape::of(&windows, self.rules.win_rule(self.color));
        let forbids = |foul| self.rules.forbids(self.color, foul);
        if shape.wins != 0 {
            return Ok(Verdict::Wins);
        }
        if shape.overlines != 0 && forbids(Foul::Overline) {
            return Ok(Verdict::Forbidden(Foul::Overline));
        }
        if shape.has_two_fours() && forbids(Foul::DoubleFour) {
            return Ok(Verdict::Forbidden(Foul::DoubleFour));
        }
        if !is_several(Windows::lines_with(shape.three_points)) || !forbids(Foul::DoubleThree) {
            return Ok(Verdict::Legal);
        }
        self.board.to_mut().put(point, Some(self.color));
        let verdict = self.weigh_threes(windows, shape.three_points);
        self.board.to_mut().put(point, None);
        verdict
    }

    /// Tries the completing points in order, until two threes are real or too few are left for that.
    fn weigh_threes(&mut self, windows: Windows, mut untried: u64) -> Result<Verdict, OutOfTrials> {
        let mut has_real = false;
        while has_real && untried != 0 || is_several(Windows::lines_with(untried)) {
            let next = untried & untried.wrapping_neg();
            untried ^= next;
            for point in windows.points(next) {
                if self.completes_three(point)? {
                    if has_real {
                        return Ok(Verdict::Forbidden(Foul::DoubleThree));
                    }
                    has_real = true;
                    untried &= !Windows::whole_lines(Windows::lines_with(next));
                }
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
        let windows = self.board.windows(point, color);
        let shape = Shape::of(&windows, rule);
        let gaps = match foul {
            Foul::Overline | Foul::Undecided => 0,
            Foul::DoubleFour => shape.four_points,
            Foul::DoubleThree => shape.three_points,
        };
        for line in Windows::LINES {
            if foul == Foul::Overline && shape.overlines & line != 0 {
                self.collect_run(windows, line, None, &mut causes);
            }
            for gap in windows.points(gaps & line) {
                self.trials_left = Rules::MAX_TRIALS;
                if foul == Foul::DoubleFour || self.completes_three(gap).unwrap_or(false) {
                    self.collect_run(windows, line, Some(gap), &mut causes);
                }
            }
        }
        causes
    }

    /// Adds the stones that run along `line` from the middle, across `gap` and beyond the window.
    fn collect_run(&self, windows: Windows, line: u64, gap: Option<Point>, stones: &mut PointSet) {
        for ray in windows.rays(line) {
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
