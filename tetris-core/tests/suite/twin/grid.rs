//! A board as a grid of letters.

use std::fmt;

use tetris_core::{Board, Cell, Placement, Tile};

const EMPTY: char = '.';
const GARBAGE: char = '#';

/// A column and a row, counted from the bottom left. Either may lie outside the grid.
pub type Spot = (i32, i32);

#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    /// From the floor up.
    rows: Vec<Vec<char>>,
}

impl Grid {
    pub fn width(&self) -> i32 {
        self.rows[0].len() as i32
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    pub fn get(&self, (x, y): Spot) -> Option<char> {
        let row = self.rows.get(usize::try_from(y).ok()?)?;
        row.get(usize::try_from(x).ok()?).copied()
    }

    pub fn set(&mut self, (x, y): Spot, letter: char) {
        self.rows[y as usize][x as usize] = letter;
    }

    pub fn paint(&mut self, spots: &[Spot], letter: char) {
        for &spot in spots {
            self.set(spot, letter);
        }
    }

    pub fn has_room_for(&self, spots: &[Spot]) -> bool {
        spots.iter().all(|&spot| self.get(spot) == Some(EMPTY))
    }

    pub fn filled(&self) -> usize {
        let letters = self.rows.iter().flatten();
        letters.filter(|&&letter| letter != EMPTY).count()
    }

    /// From the floor up.
    pub fn full_rows(&self) -> Vec<u8> {
        (0..self.height() as u8)
            .filter(|&y| !self.rows[usize::from(y)].contains(&EMPTY))
            .collect()
    }

    /// The rows with any garbage in them, from the floor up.
    pub fn garbage_rows(&self) -> Vec<u8> {
        (0..self.height() as u8)
            .filter(|&y| self.rows[usize::from(y)].contains(&GARBAGE))
            .collect()
    }

    /// The hole of row `y`, if it is garbage but for one.
    pub fn hole_in(&self, y: u8) -> Option<u8> {
        let row = &self.rows[usize::from(y)];
        let is_cheese = row.iter().filter(|&&letter| letter != GARBAGE).eq([&EMPTY]);
        row.iter()
            .position(|&letter| letter == EMPTY && is_cheese)
            .map(|x| x as u8)
    }

    /// The row above the highest filled cell.
    pub fn stack_height(&self) -> u32 {
        let top = self
            .rows
            .iter()
            .rposition(|row| row.iter().any(|&letter| letter != EMPTY));
        top.map_or(0, |y| y as u32 + 1)
    }

    /// Takes `rows` out at once, and lets the rest move down.
    pub fn remove_rows(&mut self, rows: &[u8]) {
        let blank = vec![EMPTY; self.rows[0].len()];
        for y in (0..self.height() as u8).rev().filter(|y| rows.contains(y)) {
            self.rows.remove(y.into());
            self.rows.push(blank.clone());
        }
    }

    /// Pushes rows in from below, and gives the number of filled cells lost at the top.
    pub fn add_garbage(&mut self, rows: u8, hole: u8) -> usize {
        let mut row = vec![GARBAGE; self.rows[0].len()];
        row[usize::from(hole)] = EMPTY;
        let mut lost = Vec::new();
        for _ in 0..rows {
            self.rows.insert(0, row.clone());
            lost.extend(self.rows.pop().unwrap());
        }
        lost.into_iter().filter(|&letter| letter != EMPTY).count()
    }

    pub fn accepts_garbage(&self, rows: u8, hole: u8) -> bool {
        i32::from(rows) <= self.height() && i32::from(hole) < self.width()
    }
}

/// From the highest filled row down.
impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let is_empty = |row: &&Vec<char>| row.iter().all(|&letter| letter == EMPTY);
        let rows = self.rows.iter().rev().skip_while(is_empty);
        formatter.write_str(&Vec::from_iter(rows.map(String::from_iter)).join("/"))
    }
}

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        let row = |y| (0..board.width()).map(move |x| letter(board.get(Cell::new(x, y))));
        Self {
            rows: (0..board.height()).map(|y| row(y).collect()).collect(),
        }
    }
}

pub fn letter(tile: Option<Tile>) -> char {
    match tile {
        None => EMPTY,
        Some(Tile::Piece(piece)) => piece.letter(),
        Some(_) => GARBAGE,
    }
}

pub fn spot(cell: Cell) -> Spot {
    (cell.x().into(), cell.y().into())
}

/// In ascending order.
pub fn spots(placement: Placement) -> Vec<Spot> {
    let mut spots = Vec::from_iter(placement.cells().map(spot));
    spots.sort_unstable();
    spots
}
