//! Seeded games for every engine to play: the pieces, where each goes, and the boards that result.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tetris_core::{Action, Board, Cell, Edit, Game, Orientation, Piece, Placement};

use crate::engine::rules;

pub const PIECES_PER_GAME: usize = 100;

/// Leaves room to steer every piece over the stack.
const MAX_STACK: u8 = 13;

pub struct Move {
    pub target: Placement,
    /// The frames from the piece's appearance to its hard drop.
    pub frames: u32,
    pub board_after: Board,
}

pub struct Script {
    /// Our engine deals the pieces of `moves` from this seed.
    pub seed: u64,
    pub moves: Vec<Move>,
}

/// The first `count` games in which a greedy player keeps the stack low.
pub fn scripts(count: usize) -> Vec<Script> {
    (0..).filter_map(script).take(count).collect()
}

fn script(seed: u64) -> Option<Script> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut board = rules().empty_board();
    let mut moves = Vec::new();
    for piece in deal(seed) {
        let (target, board_after) = options(&board, piece).min_by_key(|(_, after)| cost(after))?;
        board = board_after.clone();
        if heights(&board).any(|height| height > MAX_STACK) {
            return None;
        }
        moves.push(Move {
            target,
            frames: rng.random_range(55..90),
            board_after,
        });
    }
    Some(Script { seed, moves })
}

/// The pieces of `seed`, from a game that never ends because each piece is wiped away.
fn deal(seed: u64) -> impl Iterator<Item = Piece> {
    let mut game = Game::new(rules(), seed);
    (0..PIECES_PER_GAME).map(move |_| {
        let landing = game.landing().unwrap();
        game.apply(Action::HardDrop).unwrap();
        game.edit(Edit::SetCells(
            landing.cells().map(|cell| (cell, None)).collect(),
        ))
        .unwrap();
        landing.piece()
    })
}

/// Every straight drop of `piece`, with the board that it leaves.
fn options(board: &Board, piece: Piece) -> impl Iterator<Item = (Placement, Board)> {
    let starts = Orientation::ALL.into_iter().flat_map(move |orientation| {
        let corners = (0..board.width()).map(|x| Cell::new(x, MAX_STACK));
        corners.map(move |corner| Placement::new(piece, orientation, corner))
    });
    starts.filter_map(|start| {
        let landing = board.landing(start)?;
        let mut after = board.clone();
        after.place(landing).ok()?;
        after.clear_full_rows();
        Some((landing, after))
    })
}

fn cost(board: &Board) -> usize {
    let area: usize = heights(board).map(usize::from).sum();
    let holes = area - board.tiles().count();
    let steps = heights(board).zip(heights(board).skip(1));
    let bumps: usize = steps
        .map(|(left, right)| usize::from(left.abs_diff(right)))
        .sum();
    area + 6 * holes + bumps
}

fn heights(board: &Board) -> impl Iterator<Item = u8> {
    (0..board.width()).map(|x| board.column_height(x))
}
