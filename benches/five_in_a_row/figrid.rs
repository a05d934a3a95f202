//! figrid-board, on its faster packed board.
//!
//! Beyond the compared work, each move and take-back also updates a Zobrist hash, a move list and
//! the line patterns of the points within five steps, which its evaluation reads.

use std::hint::black_box;

use figrid_board::board::BoardSearchState;
use figrid_board::{Board, Move, RuleSet, to_idx};
use gomoku_core::{Color, Point};

use crate::Contender;
use crate::positions::Position;

pub struct Figrid {
    board: Board,
    state: BoardSearchState,
}

impl Contender for Figrid {
    const NAME: &'static str = "figrid-board";
    type Move = Move;

    fn new(position: &Position) -> Self {
        let mut board = Board::new();
        board.set_rule_set(RuleSet::Freestyle);
        for &(point, _) in &position.moves {
            board.make_move(Self::to_move(point));
        }
        let mut state = BoardSearchState::new();
        state.set_packed_line_windows_enabled(&board, true);
        Self { board, state }
    }

    fn to_move(point: Point) -> Move {
        to_idx(point.y().into(), point.x().into())
    }

    /// The board keeps the turn itself.
    #[inline]
    fn try_move(&mut self, at: Move, _: Color) -> bool {
        self.state.make_move(&mut self.board, at);
        let five = self.board.check_win(at);
        black_box(&mut *self);
        self.state.undo_move(&mut self.board);
        five
    }
}
