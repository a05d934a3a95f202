//! Wins and fouls by their definitions: try every point of a line, and recurse on a copy.

use std::collections::BTreeSet;

use gomoku_core::{Board, Color, Foul, Point, Rules, WinRule};

type Step = (i8, i8);
type Stones = BTreeSet<Point>;

const LINES: [Step; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A stone that has just been put down, on a board of its own.
pub struct Trial<'a> {
    rules: &'a Rules,
    board: Board,
    point: Point,
    color: Color,
}

impl<'a> Trial<'a> {
    /// The stone replaces whatever is at `point`, which must be on the board.
    pub fn new(rules: &'a Rules, board: &Board, point: Point, color: Color) -> Self {
        let mut board = board.clone();
        board.remove(point);
        board.place(point, color).unwrap();
        Self {
            rules,
            board,
            point,
            color,
        }
    }

    pub fn wins(&self) -> bool {
        LINES.into_iter().any(|line| self.wins_on(line))
    }

    /// The ends of the winning runs through the stone, the lesser first.
    pub fn winning_runs(&self) -> Vec<[Point; 2]> {
        let lines = LINES.into_iter().filter(|&line| self.wins_on(line));
        let ends = |run: Stones| [*run.first().unwrap(), *run.last().unwrap()];
        lines.map(|line| ends(self.run(line))).collect()
    }

    /// The kind of foul, and the other stones that make it one.
    pub fn foul(&self) -> Option<(Foul, Stones)> {
        if self.wins() {
            return None;
        }
        self.rules.fouls(self.color).find_map(|foul| {
            let (needed, shapes): (_, Vec<Stones>) = match foul {
                Foul::Overline => {
                    let runs = LINES.map(|line| self.run(line)).into_iter();
                    (1, runs.filter(|run| run.len() > 5).collect())
                }
                Foul::DoubleFour => (2, LINES.iter().flat_map(|&on| self.fours(on)).collect()),
                Foul::DoubleThree => (2, self.real_threes()),
                _ => panic!("the plain judge does not know {foul:?}"),
            };
            let found = shapes.len();
            let others = shapes.into_iter().flatten().filter(|&at| at != self.point);
            (found >= needed).then(|| (foul, others.collect()))
        })
    }

    fn along(&self, (dx, dy): Step, steps: i8) -> Option<Point> {
        let x = self.point.x().checked_add_signed(dx * steps)?;
        let point = Point::new(x, self.point.y().checked_add_signed(dy * steps)?);
        self.board.contains(point).then_some(point)
    }

    fn stone(&self, line: Step, steps: i8) -> Option<Color> {
        self.board.get(self.along(line, steps)?)
    }

    /// The steps to the first point on each side that is not in the run.
    fn ends(&self, line: Step) -> [i8; 2] {
        [-1, 1].map(|sign| {
            let mut steps = (1..).map(|count| count * sign);
            (steps.find(|&steps| self.stone(line, steps) != Some(self.color))).unwrap()
        })
    }

    fn run(&self, line: Step) -> Stones {
        let [before, after] = self.ends(line);
        let inside = before + 1..after;
        inside.filter_map(|steps| self.along(line, steps)).collect()
    }

    fn wins_on(&self, line: Step) -> bool {
        let ends = self.ends(line);
        let len = ends[1] - ends[0] - 1;
        let blocked = ends.map(|end| self.stone(line, end)) == [Some(self.color.opponent()); 2];
        match self.rules.win_rule(self.color) {
            WinRule::FiveOrMore => len >= 5,
            WinRule::ExactlyFive => len == 5,
            WinRule::UnblockedFive => len == 5 && !blocked,
            WinRule::UnblockedFiveOrMore => len > 5 || len == 5 && !blocked,
            rule => panic!("the plain judge does not know {rule:?}"),
        }
    }

    /// The same stone, after another has joined it on an empty point.
    fn joined(&self, line: Step, steps: i8) -> Option<(Point, Self)> {
        let point = self.along(line, steps)?;
        let mut board = self.board.clone();
        board.place(point, self.color).ok()?;
        Some((point, Self { board, ..*self }))
    }

    /// Each point near by on the line that passes `test` when filled, with the stones it joins.
    fn completions(&self, line: Step, test: fn(&Self, Step) -> bool) -> Vec<(Point, Stones)> {
        let joined = (-4..=4).filter_map(|steps| self.joined(line, steps));
        let passed = joined.filter(|(_, after)| test(after, line));
        passed
            .map(|(point, after)| (point, after.run(line)))
            .filter_map(|(point, mut run)| run.remove(&point).then_some((point, run)))
            .collect()
    }

    /// Both ends of a straight four join the same stones, so it counts once.
    fn fours(&self, line: Step) -> BTreeSet<Stones> {
        if self.run(line).len() >= 5 {
            return BTreeSet::new();
        }
        let completions = self.completions(line, Self::wins_on);
        if self.is_straight_four(line) {
            return BTreeSet::from([completions.into_iter().flat_map(|(_, run)| run).collect()]);
        }
        completions.into_iter().map(|(_, run)| run).collect()
    }

    fn is_straight_four(&self, line: Step) -> bool {
        let wins_at = |end| (self.joined(line, end)).is_some_and(|(_, five)| five.wins_on(line));
        self.run(line).len() == 4 && self.ends(line).into_iter().all(wins_at)
    }

    /// The stones of each line that has a real three. A lone three is not worth the recursion.
    fn real_threes(&self) -> Vec<Stones> {
        let threes: Vec<_> = (LINES.into_iter())
            .filter(|&line| self.fours(line).is_empty())
            .map(|line| self.completions(line, Self::is_straight_four))
            .filter(|completions| !completions.is_empty())
            .collect();
        if threes.len() < 2 {
            return Vec::new();
        }
        let is_real = |(point, _): &(Point, Stones)| {
            let next = Self::new(self.rules, &self.board, *point, self.color);
            next.foul().is_none() && !(next.wins() && self.rules.five_cancels_three())
        };
        (threes.into_iter())
            .map(|three| three.into_iter().filter(is_real).flat_map(|(_, run)| run))
            .map(Stones::from_iter)
            .filter(|stones| !stones.is_empty())
            .collect()
    }
}
