//! Puzzles, held to the exhaustive search.

use gomoku_core::{Action, Game, Puzzle, PuzzleGenerator, Rules, Threats};

use crate::play::{presets, sized};
use crate::twin_solver::{Twin, legal_points};

/// Plays the solution, and tries every other move on the way.
fn assert_one_solution(rules: &Rules, puzzle: &Puzzle) {
    let mut game = Game::with_setup(rules.clone(), puzzle.to_setup()).unwrap();
    let mut twin = Twin::new(rules, puzzle.attacker(), Threats::Vct, u32::MAX);
    assert_eq!(twin.wins(puzzle.board(), puzzle.moves() - 1), Some(false));
    for (turn, left) in puzzle.solution().chunks(2).zip((1..=puzzle.moves()).rev()) {
        if left > 1 {
            let board = game.board();
            let wins = |&point: &_| twin.wins_with(board, point, left) == Some(true);
            let winners = legal_points(rules, board, puzzle.attacker()).filter(wins);
            assert_eq!(Vec::from_iter(winners), turn[..1], "{puzzle:?}");
        }
        for &point in turn {
            game.apply(Action::Place(point)).unwrap();
        }
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(puzzle.attacker()));
}

#[test]
fn a_puzzle_has_exactly_one_solution() {
    for (seed, (_, rules)) in (0..).zip(presets()) {
        let rules = rules.to_builder().size(9).build().unwrap();
        for (threats, moves) in [(Threats::Vcf, 2), (Threats::Vcf, 3), (Threats::Vct, 3)] {
            let mut generator = PuzzleGenerator::new(&rules, threats, moves, seed).unwrap();
            let puzzle = generator.finish().unwrap();
            assert_eq!(puzzle.moves(), moves);
            assert_one_solution(&rules, &puzzle);
            let mut by_fours = Twin::new(&rules, puzzle.attacker(), Threats::Vcf, u32::MAX);
            assert_eq!(
                by_fours.wins(puzzle.board(), moves),
                Some(threats == Threats::Vcf)
            );
        }
    }
}

#[test]
fn a_seed_gives_its_own_puzzles_one_after_another() {
    let two = |seed| {
        let mut generator = PuzzleGenerator::new(&Rules::renju(), Threats::Vcf, 3, seed).unwrap();
        [(); 2].map(|()| generator.finish().unwrap())
    };
    let [first, second] = two(1);
    assert_ne!(first, second);
    assert!(!two(2).contains(&first));
    assert_eq!(two(1), [first, second]);
}

#[test]
fn a_length_out_of_range_is_refused() {
    for (threats, moves) in [(Threats::Vcf, 1), (Threats::Vct, 2), (Threats::Vcf, 7)] {
        let error = PuzzleGenerator::new(&sized(15), threats, moves, 0).unwrap_err();
        assert!(
            error
                .to_string()
                .ends_with(&format!("to 6 moves, not {moves}"))
        );
    }
}
