//! Permuting the free tiles. The order of the draws is fixed for good.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use game_support::Deal;

use super::dealer::MAX_DRAWS;
use super::event::Event;
use crate::board::{Board, Cell, CellSet, Group, neighbours};

/// A board after a shuffle, and where each tile that moved came from and went.
pub(super) struct Shuffle {
    pub(super) board: Board,
    moves: Vec<(Cell, Cell)>,
}

impl Shuffle {
    /// For a board that has a move, and must have one afterwards too. If chance brings no group,
    /// the first stays where it is.
    pub(super) fn keeping_a_move(board: &Board, min_group: usize, deal: &mut Deal) -> Self {
        Self::by_chance(board, min_group, deal).unwrap_or_else(|_| {
            let kept = board.groups(min_group).min_by_key(Group::cell);
            Self::permute(board, kept.as_ref(), deal)
        })
    }

    /// For a board without a move. If chance brings no group, the first tile of `room` gives its
    /// kind to the others.
    pub(super) fn making_a_move(board: &Board, room: &[Cell], deal: &mut Deal) -> Self {
        Self::by_chance(board, room.len(), deal).unwrap_or_else(|mut last| {
            let tile = last.board.piece(room[0]);
            room.iter()
                .for_each(|&cell| last.board.put_piece(cell, tile));
            *last
        })
    }

    pub(super) fn into_event(self) -> Event {
        let (board, moves) = (Box::new(self.board), self.moves);
        Event::Shuffled { board, moves }
    }

    /// The first try that has a group, or else the last as an error.
    fn by_chance(board: &Board, min_group: usize, deal: &mut Deal) -> Result<Self, Box<Self>> {
        let mut tries = 0;
        loop {
            let shuffle = Self::permute(board, None, deal);
            tries += 1;
            if shuffle.board.has_group(min_group) {
                return Ok(shuffle);
            } else if tries == MAX_DRAWS {
                return Err(Box::new(shuffle));
            }
        }
    }

    /// A Fisher-Yates shuffle of the free tiles outside `kept`.
    fn permute(before: &Board, kept: Option<&Group>, deal: &mut Deal) -> Self {
        let cells = before.free_tiles().map(|(cell, _)| cell);
        let cells: Vec<_> = cells
            .filter(|&cell| kept.is_none_or(|group| !group.contains(cell)))
            .collect();
        let mut sources = cells.clone();
        for last in (1..cells.len()).rev() {
            sources.swap(last, deal.below(last as u32 + 1) as usize);
        }
        let moves: Vec<_> = sources
            .into_iter()
            .zip(cells)
            .filter(|(from, to)| from != to)
            .collect();
        let mut board = before.clone();
        for &(from, to) in &moves {
            board.put_piece(to, before.piece(from));
        }
        Self { board, moves }
    }
}

/// The first `min_group` joined cells that all have free tiles, if there are so many anywhere. They
/// grow from the first, upwards by preference.
pub(super) fn room_for_group(board: &Board, min_group: usize) -> Option<Vec<Cell>> {
    let mut seen = CellSet::default();
    board.free_tiles().find_map(|(first, _)| {
        let mut room = seen.insert(first).then(|| vec![first])?;
        let mut visited = 0;
        while room.len() < min_group {
            let neighbours = neighbours(*room.get(visited)?).into_iter();
            room.extend(
                neighbours.filter(|&cell| board.free_tile(cell).is_some() && seen.insert(cell)),
            );
            visited += 1;
        }
        room.truncate(min_group);
        Some(room)
    })
}
