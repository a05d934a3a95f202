//! Which pieces come, and how often.

use tetris_core::{Game, Piece, Randomizer, Rules};

use crate::helpers::{basic, deals};

const SIXTEENTHS: [u16; 7] = [2, 2, 2, 2, 2, 3, 3];
const DRAWS: usize = 64_000;

/// Allows four standard deviations.
fn assert_share(found: usize, total: usize, chance: f64, what: &str) {
    let expected = total as f64 * chance;
    let allowed = 4.0 * (expected * (1.0 - chance)).sqrt();
    let error = (found as f64 - expected).abs();
    assert!(
        error <= allowed,
        "{what} came {found} times, not about {expected}"
    );
}

fn chances(weights: [u16; 7]) -> impl Iterator<Item = (Piece, f64)> {
    use Piece::{I, J, L, O, S, T, Z};
    let total: f64 = weights.map(f64::from).iter().sum();
    let chances = weights.map(|weight| f64::from(weight) / total);
    [I, O, L, J, T, Z, S].into_iter().zip(chances)
}

fn assert_frequencies(dealt: &[Piece], weights: [u16; 7]) {
    assert_eq!(dealt.len(), DRAWS);
    for (piece, chance) in chances(weights) {
        let found = dealt.iter().filter(|&&dealt| dealt == piece).count();
        assert_share(found, DRAWS, chance, &piece.to_string());
    }
}

fn assert_independent_sixteenths(dealt: &[Piece]) {
    assert_frequencies(dealt, SIXTEENTHS);
    for (first, first_chance) in chances(SIXTEENTHS) {
        for (second, second_chance) in chances(SIXTEENTHS) {
            let found = dealt
                .chunks(2)
                .filter(|pair| *pair == [first, second])
                .count();
            let what = format!("{first} then {second}");
            assert_share(found, DRAWS / 2, first_chance * second_chance, &what);
        }
    }
}

#[test]
fn a_game_deals_independent_sixteenths() {
    let dealt: Vec<_> = deals(Game::new(Rules::basic(), 0)).take(DRAWS).collect();
    assert_independent_sixteenths(&dealt);
}

#[test]
fn neighbouring_seeds_start_with_unrelated_pieces() {
    let rules = Rules::basic();
    let first = |seed| Game::new(rules.clone(), seed).piece().unwrap().piece();
    assert_independent_sixteenths(&(0..DRAWS as u64).map(first).collect::<Vec<_>>());
}

#[test]
fn chosen_weights_are_followed() {
    for weights in [[1, 0, 5, 0, 2, 0, 9], [0, 0, 0, 0, 0, 0, 1], [u16::MAX; 7]] {
        let rules = basic()
            .randomizer(Randomizer::Weighted(weights))
            .build()
            .unwrap();
        let dealt: Vec<_> = deals(Game::new(rules, 3)).take(DRAWS).collect();
        assert_frequencies(&dealt, weights);
    }
}

#[test]
fn reseeding_keeps_the_falling_piece_and_redraws_the_rest() {
    let game = Game::new(Rules::basic(), 1);
    let next = |game: Game| deals(game).take(30).collect::<Vec<_>>();
    assert_eq!(game.reseed(2).piece(), game.piece());
    assert_eq!(next(game.reseed(2)), next(game.reseed(2)));
    assert_ne!(next(game.reseed(2)), next(game));
}
