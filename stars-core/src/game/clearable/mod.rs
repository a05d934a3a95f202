//! Deals that can be cleared, for rules with pairs, column collapse and no refill.
//!
//! A game is played backwards: groups are pushed into the board where they touch no tile of their
//! kind, so popping them in the opposite order clears it. Two kinds leave too few such places, but
//! random play often clears them, so those boards are drawn until it does. The deals are fixed for
//! good, so they rest on no order but those that `Board::cells` and `Board::poppable` promise.

mod stacks;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::ops::Range;

use crate::board::{Board, Cell, Kind};
use game_support::Deal;
use stacks::{Insertion, Stacks};

/// The tiles that a group has in each of three neighbouring columns. Threes fill odd gaps.
const SHAPES: [[u8; 3]; 10] = [
    [2, 0, 0],
    [2, 0, 0],
    [2, 0, 0],
    [1, 1, 0],
    [1, 1, 0],
    [1, 1, 0],
    [3, 0, 0],
    [1, 1, 1],
    [2, 1, 0],
    [1, 2, 0],
];
/// The top rows are filled last, from left to right, so that a dead end has a recent cause.
const LAST_ROWS: u8 = 4;
/// How many columns take groups at a time while those rows are filled.
const FRONT: u8 = 3;
/// The places that are tried for one group.
const TRIES: u32 = 200;
/// The groups that are attempted for one board, which bounds the time.
const ATTEMPTS: u32 = 20_000;
/// The same for boards of two kinds.
const DRAWS: u32 = 1000;

/// A full board of at least two cells, and the pops that clear it.
pub(crate) fn deal(width: u8, height: u8, kinds: u8, chance: &mut Deal) -> (Board, Vec<Cell>) {
    let empty = Stacks::new(width, height, kinds);
    let found = match kinds {
        2 => draw_two_kinds(width, height, chance),
        _ => scatter(empty.clone(), chance).map(Stacks::into_board_and_solution),
    };
    found.unwrap_or_else(|| stripes(empty, chance).into_board_and_solution())
}

fn draw_two_kinds(width: u8, height: u8, chance: &mut Deal) -> Option<(Board, Vec<Cell>)> {
    (0..DRAWS).find_map(|_| {
        let mut tiles: Vec<Kind> = Vec::new();
        let mut board = Board::empty(width, height);
        // A shuffle of tiles that alternate after the first three, which lets a tiny board be all of
        // one kind.
        for count in 0..board.cells().count() as u32 {
            let kind = if count < 3 {
                chance.below(2)
            } else {
                count % 2
            };
            tiles.push(Kind(kind as u8));
            tiles.swap(count as usize, chance.below(count + 1) as usize);
        }
        for (cell, kind) in board.cells().zip(tiles) {
            board.put(cell, Some(kind));
        }
        let solution = clear_at_random(board.clone(), chance)?;
        Some((board, solution))
    })
}

fn clear_at_random(mut board: Board, chance: &mut Deal) -> Option<Vec<Cell>> {
    let mut solution = Vec::new();
    while !board.is_empty() {
        let mut tiles = board.poppable(2);
        let cell = tiles.nth(chance.below(tiles.len() as u32) as usize)?;
        board.pop(cell, 2);
        board.close_columns();
        solution.push(cell);
    }
    Some(solution)
}

fn scatter(mut stacks: Stacks, chance: &mut Deal) -> Option<Stacks> {
    let (width, height) = (stacks.width(), stacks.height());
    while insert_some(
        &mut stacks,
        0..width,
        height.saturating_sub(LAST_ROWS),
        chance,
    ) {}

    let (mut furthest, mut dead_ends) = (0, 0_u32);
    for _ in 0..ATTEMPTS {
        let Some(first) = stacks.first_with_room() else {
            return Some(stacks);
        };
        if first > furthest {
            (furthest, dead_ends) = (first, 0);
        }
        if !insert_some(&mut stacks, first..width.min(first + FRONT), height, chance) {
            // Back by 1, 2, 1, 4, 1, 2, 1, 8 groups: the cause is mostly near, but may be far.
            dead_ends += 1;
            for _ in 0..1 << dead_ends.trailing_zeros() {
                stacks.take_back();
            }
        }
    }
    None
}

/// Tries to add one group that begins in `columns` and lifts no tile to row `ceiling`.
fn insert_some(stacks: &mut Stacks, columns: Range<u8>, ceiling: u8, chance: &mut Deal) -> bool {
    (0..TRIES).any(|_| {
        let mut below = |bound: u8| chance.below(bound.into()) as u8;
        let x = columns.start + below(columns.end - columns.start);
        let insertion = Insertion {
            x,
            y: below(stacks.tiles_in(x) + 1),
            runs: SHAPES[usize::from(below(SHAPES.len() as u8))],
        };
        stacks.has_room(insertion, ceiling) && stacks.insert(insertion, chance)
    })
}

/// The last resort, which cannot fail: a group for each column, or pairs along a single row.
fn stripes(mut stacks: Stacks, chance: &mut Deal) -> Stacks {
    while let Some(x) = stacks.first_with_room() {
        let runs = match (stacks.height(), stacks.width() - x) {
            (1, 3) => [1, 1, 1],
            (1, _) => [1, 1, 0],
            (height, _) => [height, 0, 0],
        };
        let insertion = Insertion { x, y: 0, runs };
        // Only the stripe before it is in touch, so some kind is free.
        let kind = stacks.rarest_kind(stacks.kinds_around(insertion), chance);
        stacks.push(insertion, kind);
    }
    stacks
}
