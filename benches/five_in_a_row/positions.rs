//! Seeded middle games, from two players who build and block runs.

use gomoku_core::{Board, Color, Point};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::SIZE;
use crate::plain::Grid;

const GAMES: usize = 512;
const FEWEST_STONES: u32 = 30;
const MOST_STONES: u32 = 90;

/// How far from a stone a search looks for moves.
const NEAR: u8 = 2;

/// How much chance adds to a move's worth: enough to outweigh a two or a three.
const WHIM: u32 = 16;

/// A position with no five on the board.
pub struct Position {
    pub moves: Vec<(Point, Color)>,
    pub to_move: Color,
    /// The empty points near a stone, which are those that a search would try.
    pub candidates: Vec<Point>,
}

pub fn middle_games() -> Vec<Position> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(5);
    (0..GAMES).map(|_| middle_game(&mut chance)).collect()
}

fn middle_game(chance: &mut Xoshiro256PlusPlus) -> Position {
    let mut board = Board::new(SIZE).expect("the size is in range");
    let mut grid = Grid::default();
    let mut position = Position {
        moves: Vec::new(),
        to_move: Color::Black,
        candidates: vec![board.center()],
    };
    let stones = FEWEST_STONES + chance.next_u32() % (MOST_STONES - FEWEST_STONES + 1);
    for _ in 0..stones {
        let color = position.to_move;
        let point = (position.candidates.iter().copied())
            .filter(|&point| grid.runs(point, color).all(|length| length < 5))
            .max_by_key(|&point| worth(&grid, point) + chance.next_u32() % WHIM)
            .expect("some move makes no five");
        board.place(point, color).expect("the point is empty");
        grid.set(point, Some(color));
        position.moves.push((point, color));
        position.to_move = color.opponent();
        let near_a_stone = |&point: &Point| {
            position
                .moves
                .iter()
                .any(|&(stone, _)| is_near(point, stone))
        };
        position.candidates = board.empty_points().iter().filter(near_a_stone).collect();
    }
    // A search tries moves by merit, not row by row, which a branch predictor would follow.
    position
        .candidates
        .sort_by_cached_key(|_| chance.next_u32());
    position
}

/// A point is worth more the longer the runs that it makes or blocks.
fn worth(grid: &Grid, point: Point) -> u32 {
    let runs = Color::ALL
        .into_iter()
        .flat_map(|color| grid.runs(point, color));
    runs.map(|length| (length - 1).pow(2)).sum()
}

fn is_near(one: Point, other: Point) -> bool {
    one.x().abs_diff(other.x()) <= NEAR && one.y().abs_diff(other.y()) <= NEAR
}
