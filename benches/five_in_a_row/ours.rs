//! The public `Board` and `Rules`, on which `Game` plays.

use std::hint::black_box;

use gomoku_core::{Board, Color, Point, Rules};

use crate::Contender;
use crate::positions::Position;

pub struct Ours {
    rules: Rules,
    board: Board,
}

impl Contender for Ours {
    const NAME: &'static str = "ours";
    type Move = Point;

    fn new(position: &Position) -> Self {
        let rules = Rules::freestyle();
        let mut board = rules.empty_board();
        for &(point, color) in &position.moves {
            board.place(point, color).expect("the point is empty");
        }
        Self { rules, board }
    }

    fn to_move(point: Point) -> Point {
        point
    }

    #[inline]
    fn try_move(&mut self, point: Point, color: Color) -> bool {
        self.board.place(point, color).expect("the point is empty");
        let five = self.rules.wins(&self.board, point, color);
        black_box(&mut *self);
        self.board.remove(point);
        five
    }
}
