//! A search from place to place, for what planes do not cover: custom pieces, the centre-column
//! rule, and a piece that starts inside the stack or immobile.

use super::{Move, MoveTable, Moves};
use crate::board::{Board, Cell, MAX_WIDTH, Orientation, Placement};
use crate::rules::Rules;

#[inline(never)]
pub(super) fn walk(rules: &Rules, board: &Board, from: Move) -> Moves {
    let piece = from.placement().piece();
    let mut found = MoveTable::default();
    // The rows of each column of each orientation.
    let (mut seen, mut waiting) = ([0_u64; 4 * MAX_WIDTH], [0_u64; 4 * MAX_WIDTH]);
    // A bit for each of those that has rows waiting.
    let mut busy = 0_u64;
    if board.landing(from.placement()) == Some(from.placement()) {
        found.insert(rules.settled(board, from));
    }
    let mut at = from.placement();
    loop {
        for next in rules.steps(board, at).into_iter().flatten() {
            let (place, corner) = (next.placement(), next.placement().corner());
            let column = place.orientation() as usize * MAX_WIDTH + usize::from(corner.x());
            let new = 1 << corner.y() & !seen[column];
            seen[column] |= new;
            waiting[column] |= new;
            busy |= u64::from(new != 0) << column;
            if board.moved(place, 0, -1).is_none() {
                found.insert(next);
            }
        }
        if busy == 0 {
            return found.into_moves(piece);
        }
        let column = busy.trailing_zeros() as usize;
        let corner = Cell::new(
            (column % MAX_WIDTH) as u8,
            waiting[column].trailing_zeros() as u8,
        );
        waiting[column] &= waiting[column] - 1;
        busy ^= u64::from(waiting[column] == 0) << column;
        at = Placement::new(piece, Orientation::ALL[column / MAX_WIDTH], corner);
    }
}
