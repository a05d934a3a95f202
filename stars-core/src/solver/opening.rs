//! The pops that a pass takes over from a known game.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::plan::Plan;
use crate::board::{Board, Cell};
use crate::rules::Rules;

/// Pops the cells that `choose` gives, from the board and the number played, until it has none.
pub(super) fn play(
    rules: &Rules,
    board: &mut Board,
    choose: impl Fn(&Board, usize) -> Option<Cell>,
) -> Plan {
    let (mut score, mut line) = (0_u64, Vec::new());
    while let Some(cell) = choose(board, line.len()) {
        let Some(group) = rules.pop(board, cell) else {
            break;
        };
        score = score.saturating_add(rules.points(group.size()));
        line.push(cell);
    }
    Plan { score, line }
}

/// Plays the first `kept` pops of `line`, and then, up to its largest, those that do not depend on
/// the `open` columns. A pass so searches one part of the board anew and keeps what was found in
/// the rest. `open` has a bit for each column of the first board.
pub(super) fn play_around(
    rules: &Rules,
    board: &mut Board,
    line: &[Cell],
    kept: usize,
    mut open: u32,
) -> Plan {
    let mut known = Replay::of(rules, board);
    let pops: Vec<Pop> = line.iter().map_while(|&cell| known.pop(cell)).collect();
    let largest = (0..pops.len()).min_by_key(|&at| Reverse(pops[at].size));
    let mut replay = Replay::of(rules, board);
    for (at, pop) in pops[..largest.unwrap_or(0)].iter().enumerate() {
        let is_free = at < kept || pop.columns & open == 0;
        // Beside an open column a group may have grown.
        let cell = is_free.then(|| replay.find(pop)).flatten();
        if cell.and_then(|cell| replay.pop(cell)).is_none() {
            open |= pop.columns;
        }
    }
    *board = replay.board;
    replay.played
}

/// A pop, by the columns of the first board.
struct Pop {
    columns: u32,
    size: usize,
    /// The column and row of one tile.
    tile: (u8, u8),
}

/// A board that knows where its columns came from.
struct Replay<'a> {
    rules: &'a Rules,
    board: Board,
    origins: Vec<u8>,
    played: Plan,
}

impl<'a> Replay<'a> {
    fn of(rules: &'a Rules, board: &Board) -> Self {
        Self {
            rules,
            board: board.clone(),
            origins: (0..board.width()).collect(),
            played: Plan::EMPTY,
        }
    }

    /// A tile of the group of `pop`, if that is on the board at its old size.
    fn find(&self, pop: &Pop) -> Option<Cell> {
        let (origin, y) = pop.tile;
        let x = self.origins.iter().position(|&other| other == origin)?;
        let cell = Cell::new(x as u8, y);
        (self.board.group_at(cell)?.size() == pop.size).then_some(cell)
    }

    fn pop(&mut self, cell: Cell) -> Option<Pop> {
        let group = self.board.pop(cell, self.rules.min_group())?;
        let origin = |cell: Cell| self.origins[usize::from(cell.x())];
        let pop = Pop {
            columns: (group.cells()).fold(0, |columns, cell| columns | 1 << origin(cell)),
            size: group.size(),
            tile: (origin(cell), cell.y()),
        };
        if self.rules.collapse() {
            let mut floor = (0..).map(|x| self.board.get(Cell::new(x, 0)));
            self.origins.retain(|_| floor.next().flatten().is_some());
            self.board.close_columns();
        }
        let points = self.rules.points(pop.size);
        self.played.score = self.played.score.saturating_add(points);
        self.played.line.push(cell);
        Some(pop)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;

    /// The pops that are kept of a game that starts at the bottom of these `columns`, and the board
    /// that they leave.
    fn around(board: &str, columns: &[u8], kept: usize, open: u32) -> (Vec<u8>, Board) {
        let mut board: Board = board.parse().unwrap();
        let line: Vec<Cell> = columns.iter().map(|&x| Cell::new(x, 0)).collect();
        let opening = play_around(&Rules::samegame(), &mut board, &line, kept, open);
        (opening.line.iter().map(|cell| cell.x()).collect(), board)
    }

    #[test]
    fn pops_elsewhere_are_kept_where_their_columns_now_stand() {
        let (columns, board) = around("AABBCCDDD", &[0, 0, 0, 0], 0, 0b1);
        assert_eq!((columns, board), (vec![2, 2], "AADDD....".parse().unwrap()));
        assert_eq!(around("AABBCCDDD", &[0, 0, 0, 0], 1, 0b101).0, [0, 2]);
    }

    #[test]
    fn a_pop_that_needs_an_open_one_is_left_out() {
        assert_eq!(around("ABBACCDDD", &[1, 0, 0, 0], 0, 0b10).0, [4]);
        // The second pop would take the open column's tile too.
        assert_eq!(around("AAA...\nBCCDDD", &[1, 3], 0, 0b1).0, [1]);
    }
}
