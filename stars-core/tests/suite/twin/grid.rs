//! A board as a grid of cells, searched with a queue.

use std::collections::VecDeque;

use stars_core::{Board, Cell, Kind};

/// Columns from the left, each from the bottom up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid(pub Vec<Vec<Option<Kind>>>);

impl Grid {
    pub fn of(board: &Board) -> Self {
        let column = |x| (0..board.height()).map(move |y| board.get(Cell::new(x, y)));
        Self((0..board.width()).map(|x| column(x).collect()).collect())
    }

    pub fn to_board(&self) -> Board {
        let mut board = Board::new(self.width(), self.height()).unwrap();
        for cell in self.cells() {
            board.set(cell, self.get(cell)).unwrap();
        }
        board
    }

    pub fn width(&self) -> u8 {
        self.0.len() as u8
    }

    pub fn height(&self) -> u8 {
        self.0[0].len() as u8
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let height = self.height();
        (0..self.width()).flat_map(move |x| (0..height).map(move |y| Cell::new(x, y)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.width() && cell.y() < self.height()
    }

    pub fn get(&self, cell: Cell) -> Option<Kind> {
        let column = self.0.get(usize::from(cell.x()))?;
        *column.get(usize::from(cell.y()))?
    }

    /// Gives back what the cell held.
    pub fn replace(&mut self, cell: Cell, tile: Option<Kind>) -> Option<Kind> {
        let slot = &mut self.0[usize::from(cell.x())][usize::from(cell.y())];
        std::mem::replace(slot, tile)
    }

    pub fn tile_count(&self) -> usize {
        self.0.iter().flatten().flatten().count()
    }

    /// The cells of the group at `start`, in ascending order; none where there is no tile.
    pub fn group_at(&self, start: Cell) -> Vec<Cell> {
        self.clone().take_group(start)
    }

    /// Every group of at least `min_group` tiles, in ascending order.
    pub fn groups(&self, min_group: usize) -> Vec<Vec<Cell>> {
        let mut rest = self.clone();
        self.cells()
            .map(|cell| rest.take_group(cell))
            .filter(|group| !group.is_empty() && group.len() >= min_group)
            .collect()
    }

    /// Empties the cells of the group at `start`, and lists them in ascending order.
    pub fn take_group(&mut self, start: Cell) -> Vec<Cell> {
        let Some(kind) = self.get(start) else {
            return Vec::new();
        };
        let mut group = Vec::new();
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            if self.get(cell) == Some(kind) {
                self.replace(cell, None);
                group.push(cell);
                queue.extend(neighbours(cell));
            }
        }
        group.sort();
        group
    }

    pub fn close_columns(&mut self) {
        self.0
            .sort_by_key(|column| column.iter().all(Option::is_none));
    }

    pub fn settle(&mut self) {
        for column in &mut self.0 {
            // The sort is stable, so tiles keep their order.
            column.sort_by_key(Option::is_none);
        }
    }
}

/// A step off the left or the bottom wraps to 255, which is off every board too.
fn neighbours(cell: Cell) -> [Cell; 4] {
    let (x, y) = (cell.x(), cell.y());
    [
        Cell::new(x.wrapping_sub(1), y),
        Cell::new(x + 1, y),
        Cell::new(x, y.wrapping_sub(1)),
        Cell::new(x, y + 1),
    ]
}
