//! A beam on whichever form of board suits the size.

use alloc::boxed::Box;

use super::beam::Beam;
use super::columns::{Columns, KINDS, Lane};
use super::evaluation::Evaluator;
use super::plan::Plan;
use super::problem::Problem;
use crate::board::Board;

#[derive(Clone, Debug)]
pub(super) enum Pass {
    Small(Box<Beam<u16, 16>>),
    Large(Box<Beam<u32, 32>>),
}

fn is_small(board: &Board) -> bool {
    board.width().max(board.height()) <= 16
}

/// The number of tiles of each kind.
pub(super) fn counts(board: &Board) -> [usize; KINDS] {
    let mut counts = [0; KINDS];
    for (_, kind) in board.tiles() {
        counts[usize::from(kind.index())] += 1;
    }
    counts
}

/// The board with its kinds renumbered by their place in `order`.
fn columns<L: Lane, const N: usize>(board: &Board, order: &[usize; KINDS]) -> Columns<L, N> {
    let mut columns = Columns::EMPTY;
    for (cell, kind) in board.tiles() {
        let rank = order
            .iter()
            .take_while(|&&it| it != usize::from(kind.index()));
        columns.0[usize::from(cell.x())].put(cell.y().into(), rank.count());
    }
    columns
}

impl Pass {
    /// The greatest width at which a pass from `board` stays within `bytes`.
    pub(super) fn widest(problem: &Problem, board: &Board, bytes: usize) -> usize {
        if is_small(board) {
            Beam::<u16, 16>::widest(problem, board.tile_count(), bytes)
        } else {
            Beam::<u32, 32>::widest(problem, board.tile_count(), bytes)
        }
    }

    /// A pass from the `board` that `opening` leads to. It saves the first kinds of `order` for
    /// large groups.
    pub(super) fn new(
        problem: &Problem,
        board: &Board,
        opening: Plan,
        evaluator: Evaluator,
        order: &[usize; KINDS],
        width: usize,
    ) -> Self {
        if is_small(board) {
            let board = columns(board, order);
            Self::Small(Box::new(Beam::new(
                problem, evaluator, width, board, opening,
            )))
        } else {
            let board = columns(board, order);
            Self::Large(Box::new(Beam::new(
                problem, evaluator, width, board, opening,
            )))
        }
    }

    /// See [`Beam::advance`].
    pub(super) fn advance(&mut self, problem: &Problem, best: &mut Plan) -> Option<u64> {
        match self {
            Self::Small(beam) => beam.advance(problem, best),
            // Its boards are four times as large.
            Self::Large(beam) => beam.advance(problem, best).map(|work| 2 * work),
        }
    }

    /// See [`Beam::is_exhaustive`].
    pub(super) fn is_exhaustive(&self) -> bool {
        match self {
            Self::Small(beam) => beam.is_exhaustive(),
            Self::Large(beam) => beam.is_exhaustive(),
        }
    }
}
