//! Find and remove 1 to 4 full rows, colours kept, on a half-full 10 x 20 field.

use std::hint::black_box;

use criterion::{Bencher, Criterion};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tetris_core::{Board, Cell, Piece, Tile};

use crate::timing::time_per_item;

const WIDTH: usize = 10;
const HEIGHT: usize = 20;
const POSITIONS: usize = 16_384;
/// Few enough to stay in the first-level cache, as the board of a running game does.
const BATCH: usize = 32;

/// The plain contender: rows of cells, from the bottom.
#[derive(Clone)]
struct Grid([[Option<Tile>; WIDTH]; HEIGHT]);

impl Grid {
    fn clear_full_rows(&mut self) -> usize {
        let mut kept = 0;
        for y in 0..HEIGHT {
            if !self.0[y].iter().all(Option::is_some) {
                self.0[kept] = self.0[y];
                kept += 1;
            }
        }
        self.0[kept..].fill([None; WIDTH]);
        HEIGHT - kept
    }

    /// A stack 8 to 12 high. Its full rows lie within four rows, as those of one lock do.
    fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        let mut grid = Self([[None; WIDTH]; HEIGHT]);
        let stack = rng.random_range(8..=12);
        let lowest = rng.random_range(0..=stack - 4);
        let full_rows = rng.random_range(0b0001..=0b1111_u32) << lowest;
        for (y, row) in grid.0[..stack].iter_mut().enumerate() {
            row.fill_with(|| Some(Tile::Piece(Piece::ALL[rng.random_range(0..7)])));
            if full_rows >> y & 1 == 0 {
                for _ in 0..rng.random_range(1..=3) {
                    row[rng.random_range(0..WIDTH)] = None;
                }
            }
        }
        grid
    }

    fn to_board(&self) -> Board {
        let mut board = Board::new(WIDTH as u8, HEIGHT as u8).unwrap();
        for (row, y) in self.0.iter().zip(0..) {
            for (&tile, x) in row.iter().zip(0..) {
                board.set(Cell::new(x, y), tile).unwrap();
            }
        }
        board
    }
}

pub fn bench(criterion: &mut Criterion) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let grids: Vec<Grid> = (0..POSITIONS).map(|_| Grid::random(&mut rng)).collect();
    let boards: Vec<Board> = grids.iter().map(Grid::to_board).collect();
    for (mut grid, mut board) in grids.iter().cloned().zip(boards.iter().cloned()) {
        let lines = grid.clear_full_rows();
        assert!((1..=4).contains(&lines));
        assert_eq!(board.clear_full_rows().len(), lines);
        assert_eq!(board, grid.to_board());
    }

    let mut group = criterion.benchmark_group("clear_rows");
    group.bench_function("ours", |bencher| {
        time(bencher, &boards, Board::clear_full_rows)
    });
    group.bench_function("plain", |bencher| {
        time(bencher, &grids, Grid::clear_full_rows)
    });
    group.finish();
}

fn time<Field: Clone, Cleared>(
    bencher: &mut Bencher,
    fields: &[Field],
    clear: impl Fn(&mut Field) -> Cleared,
) {
    time_per_item(
        bencher,
        &mut (fields.chunks_exact(BATCH).cycle(), fields[..BATCH].to_vec()),
        BATCH,
        |(batches, batch)| batch.clone_from_slice(batches.next().unwrap()),
        |(_, batch)| {
            for field in batch {
                black_box(clear(field));
            }
        },
    );
}
