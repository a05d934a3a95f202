//! The baseline: an array of cells and a fill with a stack, with no allocation.

use stars_core::{Board, Cell};

pub struct Grid<const WIDTH: usize, const HEIGHT: usize>([[u8; HEIGHT]; WIDTH]);

/// Room for every cell of the largest board that is measured.
type Stack = [(u8, u8); 225];
const EMPTY_STACK: Stack = [(0, 0); 225];

impl<const WIDTH: usize, const HEIGHT: usize> Grid<WIDTH, HEIGHT> {
    pub fn of(board: &Board) -> Self {
        let mut kinds = [[0; HEIGHT]; WIDTH];
        for cell in board.cells() {
            let kind = board.get(cell).expect("the board is full");
            kinds[usize::from(cell.x())][usize::from(cell.y())] = kind.index();
        }
        Self(kinds)
    }

    /// The cells next to `x,y` that hold its kind.
    #[cfg(feature = "peers")]
    pub fn linked(&self, x: u8, y: u8) -> impl Iterator<Item = (u8, u8)> {
        let kind = self.kind(x, y);
        neighbours(x, y)
            .into_iter()
            .filter(move |&(x, y)| self.kind(x, y) == kind)
    }

    pub fn group_size(&self, cell: Cell) -> usize {
        let (mut seen, mut stack) = ([[false; HEIGHT]; WIDTH], EMPTY_STACK);
        self.fill(cell.x(), cell.y(), &mut seen, &mut stack)
    }

    /// The sizes of all groups, by a fill from each cell that none has visited.
    pub fn group_sizes(&self) -> impl Iterator<Item = usize> {
        let (mut seen, mut stack) = ([[false; HEIGHT]; WIDTH], EMPTY_STACK);
        let cells = (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y)));
        cells.filter_map(move |(x, y)| {
            if seen[x][y] {
                return None;
            }
            Some(self.fill(x as u8, y as u8, &mut seen, &mut stack))
        })
    }

    fn kind(&self, x: u8, y: u8) -> Option<u8> {
        self.0.get(usize::from(x))?.get(usize::from(y)).copied()
    }

    #[inline(always)]
    fn fill(&self, x: u8, y: u8, seen: &mut [[bool; HEIGHT]; WIDTH], stack: &mut Stack) -> usize {
        let kind = self.0[usize::from(x)][usize::from(y)];
        seen[usize::from(x)][usize::from(y)] = true;
        stack[0] = (x, y);
        let (mut waiting, mut size) = (1, 0);
        while waiting > 0 {
            waiting -= 1;
            size += 1;
            let (x, y) = stack[waiting];
            for (x, y) in neighbours(x, y) {
                if self.kind(x, y) == Some(kind) && !seen[usize::from(x)][usize::from(y)] {
                    seen[usize::from(x)][usize::from(y)] = true;
                    stack[waiting] = (x, y);
                    waiting += 1;
                }
            }
        }
        size
    }
}

/// A step off the left or the bottom wraps round to a cell that is off the board too.
fn neighbours(x: u8, y: u8) -> [(u8, u8); 4] {
    [
        (x.wrapping_sub(1), y),
        (x + 1, y),
        (x, y.wrapping_sub(1)),
        (x, y + 1),
    ]
}
