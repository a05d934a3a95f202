//! The slow twin of the move generator: a breadth-first search, one step at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use tetris_core::{BlockOutRule, Board, Cell, Move, Piece, Placement, Rules, Spin, Turn};

/// What tells moves apart: the cells, sorted, and the spin.
pub type Outcome = ([Option<Cell>; 5], Spin);

pub fn outcome(placement: Placement, spin: Spin) -> Outcome {
    let mut cells = [0, 1, 2, 3, 4].map(|index| placement.cells().nth(index));
    cells.sort_unstable();
    (cells, spin)
}

/// Every resting place, with the fewest steps before the action that locks the piece there.
pub fn reach(rules: &Rules, board: &Board, from: Move) -> BTreeMap<Outcome, usize> {
    let mut found = BTreeMap::new();
    let start = (from.placement(), from.spin());
    let mut seen = BTreeSet::from([(start, start.0.orientation())]);
    let can_move = board.fits(start.0) || rules.block_out() == BlockOutRule::AtLock;
    let mut queue = VecDeque::from_iter(can_move.then_some((start, 0)));
    while let Some(((piece, spin), steps)) = queue.pop_front() {
        let end = match board.landing(piece) {
            Some(landing) if landing == piece => Some(outcome(piece, spin)),
            Some(landing) if rules.allow_hard_drop() => Some(outcome(landing, Spin::None)),
            // A hard drop frees a buried piece if there is room one row down.
            None if rules.allow_hard_drop() => {
                let landing = piece.offset(0, -1).and_then(|lower| board.landing(lower));
                landing.map(|landing| outcome(landing, Spin::None))
            }
            _ => None,
        };
        if let Some(end) = end {
            found.entry(end).or_insert(steps);
        }
        let slides = [(-1, 0), (1, 0), (0, -1)].map(|(dx, dy)| {
            let moved = piece.offset(dx, dy).filter(|&moved| board.fits(moved));
            moved.map(|moved| (moved, Spin::None))
        });
        let turns = [Turn::Clockwise, Turn::Anticlockwise, Turn::Half];
        let turns = turns.map(|turn| rules.rotate(board, piece, turn));
        for next in slides.into_iter().chain(turns).flatten() {
            if seen.insert((next, next.0.orientation())) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    found
}

/// Where a piece appears, whether or not it has room.
pub fn entry(rules: &Rules, piece: Piece) -> Move {
    Move::new(
        rules.spawn(&rules.empty_board(), piece).unwrap(),
        Spin::None,
    )
}
