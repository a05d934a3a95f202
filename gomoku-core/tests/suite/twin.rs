//! The slow, obvious rules: a map of stones, scanned along rays.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_core::{Board, Color, Point};

pub fn all_points(size: u8) -> impl Iterator<Item = Point> {
    (0..size).flat_map(move |y| (0..size).map(move |x| Point::new(x, y)))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    pub size: u8,
    pub stones: BTreeMap<Point, Color>,
    pub blocked: BTreeSet<Point>,
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let stones = all_points(size).filter_map(|point| Some((point, board.get(point)?)));
        Self {
            size,
            stones: stones.collect(),
            blocked: all_points(size)
                .filter(|&at| board.is_blocked(at))
                .collect(),
        }
    }

    pub fn to_board(&self) -> Board {
        let mut board = Board::new(self.size).unwrap();
        for (&point, &color) in &self.stones {
            board.place(point, color).unwrap();
        }
        for &point in &self.blocked {
            board.block(point).unwrap();
        }
        board
    }

    pub fn contains(&self, point: Point) -> bool {
        point.x() < self.size && point.y() < self.size
    }

    pub fn is_free(&self, point: Point) -> bool {
        self.is_open(point) && !self.stones.contains_key(&point)
    }

    pub fn is_open(&self, point: Point) -> bool {
        self.contains(point) && !self.blocked.contains(&point)
    }

    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        match stone {
            Some(color) => self.stones.insert(point, color),
            None => self.stones.remove(&point),
        };
    }

    pub fn wins(&self, point: Point, color: Color) -> bool {
        let ray = |dx: i8, dy: i8| {
            let step = |from: &Point| {
                let x = from.x().checked_add_signed(dx)?;
                let next = Point::new(x, from.y().checked_add_signed(dy)?);
                (self.stones.get(&next) == Some(&color)).then_some(next)
            };
            std::iter::successors(step(&point), step).count()
        };
        let five = |(dx, dy): (i8, i8)| ray(dx, dy) + 1 + ray(-dx, -dy) >= 5;
        self.contains(point) && [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(five)
    }

    pub fn winning_stones(&self, color: Color) -> BTreeSet<Point> {
        let wins = |point: &Point| self.stones[point] == color && self.wins(*point, color);
        self.stones.keys().copied().filter(wins).collect()
    }
}
