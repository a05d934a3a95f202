//! Seeded renju middle games. Stones go down at random near earlier ones, and nobody blocks on
//! purpose, so black has more open shapes to judge than in a real game.

use gomoku_core::{Board, Color, Point, Rules};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

const GAMES: usize = 2048;
const FEWEST_STONES: usize = 20;
const MOST_STONES: usize = 90;

/// How far a new stone is from the earlier one that it answers.
const NEAR: u8 = 2;

/// Positions with no five, reached without a foul.
pub fn middle_games(rules: &Rules) -> Vec<Board> {
    let mut chance = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut below = |bound: usize| chance.next_u32() as usize % bound;
    (0..GAMES).map(|_| middle_game(rules, &mut below)).collect()
}

fn middle_game(rules: &Rules, below: &mut impl FnMut(usize) -> usize) -> Board {
    let mut board = rules.empty_board();
    let mut moves = Vec::new();
    let stones = FEWEST_STONES + below(MOST_STONES - FEWEST_STONES + 1);
    let mut point = board.center();
    while moves.len() < stones {
        let color = Color::ALL[moves.len() % 2];
        let is_quiet =
            !rules.wins(&board, point, color) && rules.foul(&board, point, color).is_none();
        if is_quiet && board.place(point, color).is_ok() {
            moves.push(point);
        }
        let earlier = moves[below(moves.len())];
        let [x, y] = [earlier.x(), earlier.y()]
            .map(|at| (at + below(usize::from(2 * NEAR + 1)) as u8).wrapping_sub(NEAR));
        point = Point::new(x, y);
    }
    board
}
