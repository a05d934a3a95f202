//! figrid-board, which judges one point at a time. It is spared finding the empty points.

use figrid_board::board::BitBoard;
use figrid_board::renju::is_forbidden;
use figrid_board::{Move, to_idx};
use gomoku_core::{Board, Color, Point};

pub struct Position {
    stones: [BitBoard; 2],
    empty: Vec<(Point, Move)>,
}

fn to_move(point: Point) -> Move {
    to_idx(point.y().into(), point.x().into())
}

impl Position {
    pub fn new(board: &Board) -> Self {
        let stones = Color::ALL.map(|color| {
            let mut bits = BitBoard::EMPTY;
            for point in board.stones(color) {
                bits.set(to_move(point));
            }
            bits
        });
        let empty = board.empty_points().iter();
        let empty = empty.map(|point| (point, to_move(point))).collect();
        Self { stones, empty }
    }

    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> {
        let [black, white] = &self.stones;
        let forbidden = (self.empty.iter()).filter(|&&(_, at)| is_forbidden(black, white, at));
        forbidden.map(|&(point, _)| point)
    }
}
