//! A piece of the basic rules as a picture and the place of its top-left corner.

use super::grid::{Grid, Spot};

/// The states of a piece in clockwise order, rows from the top.
fn pictures(letter: char) -> &'static [&'static str] {
    match letter {
        'I' => &["#/#/#/#", "####"],
        'O' => &["##/##"],
        'L' => &["..#/###", "#./#./##", "###/#..", "##/.#/.#"],
        'J' => &["#../###", "##/#./#.", "###/..#", ".#/.#/##"],
        'T' => &[".#./###", "#./##/#.", "###/.#.", ".#/##/.#"],
        'Z' => &["##./.##", ".#/##/#."],
        'S' => &[".##/##.", "#./##/.#"],
        _ => panic!("{letter} is not a piece"),
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Falling {
    pub letter: char,
    state: usize,
    left: i32,
    top: i32,
}

impl Falling {
    pub fn spawn(letter: char, grid: &Grid, visible_rows: u8) -> Self {
        let piece = Self {
            letter,
            state: 0,
            left: grid.width() / 2 - 1,
            top: i32::from(visible_rows) - 1,
        };
        piece.pushed_inside(grid)
    }

    /// In ascending order.
    pub fn spots(self) -> Vec<Spot> {
        let pictures = pictures(self.letter);
        let mut spots = Vec::new();
        for (row, down) in pictures[self.state % pictures.len()].split('/').zip(0..) {
            for (_, across) in row.chars().zip(0..).filter(|(mark, _)| *mark == '#') {
                spots.push((self.left + across, self.top - down));
            }
        }
        spots.sort_unstable();
        spots
    }

    pub fn bottom(self) -> i32 {
        self.spots().iter().map(|&(_, y)| y).min().unwrap()
    }

    /// The row about which the NES would turn it.
    pub fn pivot_row(self) -> i32 {
        let on_bottom = self
            .spots()
            .into_iter()
            .filter(|&(_, y)| y == self.bottom());
        self.bottom() + i32::from(on_bottom.count() < 3)
    }

    pub fn fits(self, grid: &Grid) -> bool {
        grid.has_room_for(&self.spots())
    }

    pub fn moved(self, right: i32, up: i32) -> Self {
        Self {
            left: self.left + right,
            top: self.top + up,
            ..self
        }
    }

    pub fn turned(self, clockwise_quarters: usize, grid: &Grid) -> Self {
        let state = (self.state + clockwise_quarters) % 4;
        Self { state, ..self }.pushed_inside(grid)
    }

    pub fn landed(mut self, grid: &Grid) -> Self {
        while self.moved(0, -1).fits(grid) {
            self = self.moved(0, -1);
        }
        self
    }

    fn pushed_inside(mut self, grid: &Grid) -> Self {
        while self.spots().iter().any(|&(x, _)| x >= grid.width()) {
            self.left -= 1;
        }
        while self.spots().iter().any(|&(_, y)| y < 0) {
            self.top += 1;
        }
        self
    }
}
