//! The baseline: an array of cells whose groups are listed at each move, with no allocation.

use stars_core::{Board, Cell};

const SIDE: usize = 15;
/// A border of empty cells spares the fill its tests for the edge.
const PITCH: usize = SIDE + 2;
const CELLS: usize = PITCH * PITCH;
const EMPTY: u8 = 0;

#[derive(Clone)]
pub struct Grid {
    cells: [u8; CELLS],
    heights: [usize; SIDE],
    width: usize,
}

/// The groups of a position, numbered from 1.
struct Groups {
    numbers: [u8; CELLS],
    sizes: [u8; SIDE * SIDE + 1],
    /// The tiles in groups of two or more, column by column and from the bottom up.
    poppable: [u16; SIDE * SIDE],
    poppable_count: usize,
}

fn index(x: usize, y: usize) -> usize {
    (x + 1) * PITCH + y + 1
}

impl Grid {
    pub fn of(board: &Board) -> Self {
        let mut cells = [EMPTY; CELLS];
        let place = |cell: Cell| index(cell.x().into(), cell.y().into());
        for cell in board.cells() {
            cells[place(cell)] = board.get(cell).expect("the board is full").index() + 1;
        }
        Self {
            cells,
            heights: [SIDE; SIDE],
            width: SIDE,
        }
    }

    /// The score and the tiles left.
    pub fn play(mut self, mut dice: impl FnMut(usize) -> usize) -> (u64, usize) {
        let mut score = 0;
        loop {
            let groups = self.groups();
            if groups.poppable_count == 0 {
                let left = self.heights[..self.width].iter().sum();
                return (score + if left == 0 { 1000 } else { 0 }, left);
            }
            let tile = groups.poppable[dice(groups.poppable_count)];
            let number = groups.numbers[usize::from(tile)];
            score += (u64::from(groups.sizes[usize::from(number)]) - 2).pow(2);
            self.remove(&groups, number);
        }
    }

    fn groups(&self) -> Groups {
        let mut groups = Groups {
            numbers: [0; CELLS],
            sizes: [0; SIDE * SIDE + 1],
            poppable: [0; SIDE * SIDE],
            poppable_count: 0,
        };
        let (mut count, mut stack) = (0, [0; SIDE * SIDE]);
        for x in 0..self.width {
            for at in index(x, 0)..index(x, self.heights[x]) {
                if groups.numbers[at] == 0 {
                    count += 1;
                    let size = self.fill(at, count, &mut groups.numbers, &mut stack);
                    groups.sizes[usize::from(count)] = size;
                }
                groups.poppable[groups.poppable_count] = at as u16;
                let size = groups.sizes[usize::from(groups.numbers[at])];
                groups.poppable_count += usize::from(size > 1);
            }
        }
        groups
    }

    fn fill(&self, start: usize, number: u8, numbers: &mut [u8; CELLS], stack: &mut [u16]) -> u8 {
        let kind = self.cells[start];
        (numbers[start], stack[0]) = (number, start as u16);
        let (mut waiting, mut size) = (1, 0);
        while waiting > 0 {
            waiting -= 1;
            size += 1;
            let at = usize::from(stack[waiting]);
            for next in [at - PITCH, at - 1, at + 1, at + PITCH] {
                if self.cells[next] == kind && numbers[next] == 0 {
                    (numbers[next], stack[waiting]) = (number, next as u16);
                    waiting += 1;
                }
            }
        }
        size
    }

    /// Copies every other tile down and to the left.
    fn remove(&mut self, groups: &Groups, number: u8) {
        let (mut cells, mut width) = ([EMPTY; CELLS], 0);
        for x in 0..self.width {
            let mut height = 0;
            for at in index(x, 0)..index(x, self.heights[x]) {
                if groups.numbers[at] != number {
                    cells[index(width, height)] = self.cells[at];
                    height += 1;
                }
            }
            self.heights[width] = height;
            width += usize::from(height > 0);
        }
        (self.cells, self.width) = (cells, width);
    }
}
