//! The plain contender: a breadth-first search over a grid, with fixed arrays and ready tables.

use std::array::from_fn;

use tetris_core::{Board, Cell, Orientation, Piece, Placement};

const WIDTH: usize = 10;
const HEIGHT: usize = 40;
/// How far the box of a piece can stick out of the field to the left and below.
const MARGIN: i8 = 2;
const STATES: usize = 4 * (WIDTH + MARGIN as usize) * (HEIGHT + MARGIN as usize);

type Offset = (i8, i8);

/// The tests of a clockwise turn, by the orientation before it. The turn back negates them.
const KICKS: [[Offset; 5]; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const I_KICKS: [[Offset; 5]; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// Rows of cells, from the bottom.
pub struct Grid([[bool; WIDTH]; HEIGHT]);

impl From<&Board> for Grid {
    fn from(board: &Board) -> Self {
        let filled = |x, y| board.get(Cell::new(x as u8, y as u8)).is_some();
        Self(from_fn(|y| from_fn(|x| filled(x, y))))
    }
}

/// An orientation, and the bottom-left corner of the box that the piece turns in.
#[derive(Clone, Copy)]
struct State {
    facing: u8,
    x: i8,
    y: i8,
}

/// All that the search knows of a piece, worked out before the timing.
pub struct Shape {
    piece: Piece,
    cells: [[Offset; 4]; 4],
    /// The corner of the cells in their box.
    corners: [Offset; 4],
    kicks: [[Offset; 5]; 4],
    /// The orientations that differ in shape.
    distinct: u8,
    spawn: State,
}

impl Shape {
    pub fn new(piece: Piece) -> Self {
        let (size, bottom, distinct) = match piece {
            Piece::I => (4, 2, 2),
            Piece::O => (2, 0, 1),
            Piece::S | Piece::Z => (3, 1, 2),
            _ => (3, 1, 4),
        };
        let north = Placement::new(piece, Orientation::North, Cell::new(0, bottom));
        let mut cells = [[0, 1, 2, 3]
            .map(|index| north.cells()[index])
            .map(|cell| (cell.x() as i8, cell.y() as i8)); 4];
        for facing in 1..4 {
            cells[facing] = cells[facing - 1].map(|(x, y)| (y, size - 1 - x));
        }
        let lesser = |a: Offset, b: Offset| (a.0.min(b.0), a.1.min(b.1));
        Self {
            piece,
            cells,
            corners: cells.map(|cells| cells.into_iter().fold((size, size), lesser)),
            kicks: if piece == Piece::I { I_KICKS } else { KICKS },
            distinct,
            spawn: State {
                facing: 0,
                x: (WIDTH as i8 - size) / 2,
                y: 19 - bottom as i8,
            },
        }
    }

    /// Calls `found` once for each set of cells at which the piece can come to rest.
    pub fn placements(&self, grid: &Grid, mut found: impl FnMut(Placement)) {
        let fits = |state: &State| {
            self.cells[usize::from(state.facing)]
                .iter()
                .all(|&(dx, dy)| {
                    let row = grid.0.get((state.y + dy) as usize);
                    row.and_then(|row| row.get((state.x + dx) as usize)) == Some(&false)
                })
        };
        if !fits(&self.spawn) {
            return;
        }
        let (mut seen, mut listed) = ([false; STATES], [false; STATES]);
        let mut queue = [self.spawn; STATES];
        let (mut head, mut tail) = (0, 1);
        seen[self.spawn.index()] = true;
        while head < tail {
            let state = queue[head];
            head += 1;
            let slide = |step| Some(state.moved(state.facing, step)).filter(fits);
            let turn = |to: u8, table: u8, sign: i8| {
                let tests = self.kicks[usize::from(table)].iter();
                let mut ends = tests.map(|&(dx, dy)| state.moved(to, (sign * dx, sign * dy)));
                (self.distinct > 1).then(|| ends.find(fits)).flatten()
            };
            let (right, left) = ((state.facing + 1) % 4, (state.facing + 3) % 4);
            let down = slide((0, -1));
            let mut visit = |next: Option<State>| {
                if let Some(next) = next.filter(|next| !seen[next.index()]) {
                    seen[next.index()] = true;
                    queue[tail] = next;
                    tail += 1;
                }
            };
            visit(down);
            visit(slide((-1, 0)));
            visit(slide((1, 0)));
            visit(turn(right, state.facing, 1));
            visit(turn(left, left, -1));
            if down.is_none() {
                let corner = self.corners[usize::from(state.facing)];
                let rest = state.moved(state.facing % self.distinct, corner);
                if !std::mem::replace(&mut listed[rest.index()], true) {
                    let facing = Orientation::ALL[usize::from(rest.facing)];
                    let corner = Cell::new(rest.x as u8, rest.y as u8);
                    found(Placement::new(self.piece, facing, corner));
                }
            }
        }
    }
}

impl State {
    fn moved(self, facing: u8, (dx, dy): Offset) -> Self {
        let (x, y) = (self.x + dx, self.y + dy);
        Self { facing, x, y }
    }

    fn index(self) -> usize {
        let (x, y) = ((self.x + MARGIN) as usize, (self.y + MARGIN) as usize);
        (y * (WIDTH + MARGIN as usize) + x) * 4 + usize::from(self.facing)
    }
}
