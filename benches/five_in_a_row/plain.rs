//! The baseline: a fixed grid of cells, counted along four rays.

use std::hint::black_box;

use gomoku_core::{Color, Point};

use crate::positions::Position;
use crate::{Contender, SIZE};

const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Default)]
pub struct Grid([[Option<Color>; SIZE as usize]; SIZE as usize]);

impl Grid {
    #[inline]
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        self.0[usize::from(point.y())][usize::from(point.x())] = stone;
    }

    /// The length of the run of `color` through `point`, in each direction.
    #[inline]
    pub fn runs(&self, point: Point, color: Color) -> impl Iterator<Item = u32> {
        DIRECTIONS.into_iter().map(move |(dx, dy)| {
            1 + self.ray(point, color, dx, dy) + self.ray(point, color, -dx, -dy)
        })
    }

    #[inline]
    fn ray(&self, from: Point, color: Color, dx: isize, dy: isize) -> u32 {
        let (mut x, mut y) = (usize::from(from.x()), usize::from(from.y()));
        let mut stones = 0;
        loop {
            (x, y) = (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
            if self.0.get(y).and_then(|row| row.get(x)) != Some(&Some(color)) {
                return stones;
            }
            stones += 1;
        }
    }
}

impl Contender for Grid {
    const NAME: &'static str = "plain";
    type Move = Point;

    fn new(position: &Position) -> Self {
        let mut grid = Self::default();
        for &(point, color) in &position.moves {
            grid.set(point, Some(color));
        }
        grid
    }

    fn to_move(point: Point) -> Point {
        point
    }

    #[inline]
    fn try_move(&mut self, point: Point, color: Color) -> bool {
        self.set(point, Some(color));
        let five = self.runs(point, color).any(|length| length >= 5);
        black_box(&mut *self);
        self.set(point, None);
        five
    }
}
